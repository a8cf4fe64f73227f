// The host's page with its styles and phrases, which only hosts and moderators fetch.
import "./admin.css";

import phrases from "virtual:phrases/admin";

import { addPhrases } from "../i18n/words";

addPhrases(phrases);

export { AdminPage } from "./AdminPage";
