import type { en } from "../en";
import { errors } from "./errors";
import { exercises } from "./exercises";
import { game } from "./game";
import { pages } from "./pages";
import { records } from "./records";
import { study } from "./study";

export const ms: typeof en = { ...errors, ...game, ...pages, ...study, ...exercises, ...records };
