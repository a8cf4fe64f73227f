// The app's phrases by key, as the build compiles them. One without blanks is a plain string.
import { fileURLToPath } from "node:url";

import { readCatalogue } from "../../vite/catalogue";

const TRANSLATIONS = fileURLToPath(new URL("../../../translations", import.meta.url));

export const { en, ms, "zh-Hans": zh } = readCatalogue(TRANSLATIONS);
