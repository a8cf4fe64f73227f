// The pages of clubs and classes, with their styles and phrases. Only their users fetch them.
import "./clubs.css";
import "./class/class.css";

import phrases from "virtual:phrases/clubs";

import { addPhrases } from "../i18n/words";

addPhrases(phrases);

export { ClubPage } from "./ClubPage";
export { ClubsPage } from "./ClubsPage";
export { JoinPage } from "./JoinPage";
