import type { en } from "../en";
import { errors } from "./errors";
import { game } from "./game";
import { pages } from "./pages";

export const ms: typeof en = { ...errors, ...game, ...pages };
