import { errors } from "./errors";
import { game } from "./game";
import { pages } from "./pages";

export const en = { ...errors, ...game, ...pages };
