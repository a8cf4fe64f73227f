// The pages for study, which are fetched together when the first is shown.
export { AnalysisPage } from "./analysis/AnalysisPage";
export { LessonPage } from "./exercises/LessonPage";
export { PuzzlePage } from "./exercises/PuzzlePage";
export { PuzzlesPage } from "./exercises/PuzzlesPage";
export { LearnPage } from "./LearnPage";
export { RecordsPage } from "./records/RecordsPage";
export { ReviewPage } from "./review/ReviewPage";
