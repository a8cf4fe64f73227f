// The pages that a first game does without, which are fetched together when the first is shown.
export { HelpPage } from "../help/HelpPage";
export { ReferencePage } from "../reference/ReferencePage";
export { AnalysisPage } from "../study/analysis/AnalysisPage";
export { LessonPage } from "../study/exercises/LessonPage";
export { PuzzlePage } from "../study/exercises/PuzzlePage";
export { PuzzlesPage } from "../study/exercises/PuzzlesPage";
export { LearnPage } from "../study/LearnPage";
export { RecordsPage } from "../study/records/RecordsPage";
export { ReviewPage } from "../study/review/ReviewPage";
export { StudiesPage } from "../study/studies/StudiesPage";
export { ExercisePage } from "../study/shared/ExercisePage";
export { SharedStudyPage } from "../study/shared/SharedStudyPage";
