// The pages of tournaments, with their styles and phrases. Only their users fetch them.
import "./tournaments.css";
import "./projector.css";

import phrases from "virtual:phrases/tournaments";

import { addPhrases } from "../i18n/words";

addPhrases(phrases);

export { NewTournamentPage } from "./NewTournamentPage";
export { ProjectorPage } from "./ProjectorPage";
export { TournamentPage } from "./TournamentPage";
export { TournamentsPage } from "./TournamentsPage";
