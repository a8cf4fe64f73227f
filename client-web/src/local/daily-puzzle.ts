// The puzzle of the day, from a file that is part of the app's offline copy.
import url from "@puzzles/daily.txt?url";

import { fetchFile } from "../engine/module";
import { type Puzzle, todaysPuzzleIn } from "../engine/progress";

let text: string | undefined;

export async function dailyPuzzle(): Promise<Puzzle> {
  text ??= await (await fetchFile(url)).text();
  return todaysPuzzleIn(text);
}
