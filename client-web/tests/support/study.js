// Games and puzzles whose answers the tests of study know.
import { readFileSync } from "node:fs";

/** White leaves an open three at move 6. Black misses a five at move 9, and loses. */
export const BLUNDERS = "d8 d9 e8 e9 f8 f9 g8 g9 a1 h9";

export function joined(moves) {
  return moves.replaceAll(" ", "");
}

/** The points of the first solution that ships for a task and a grade, and its number there. */
export function shippedPuzzle(task, grade) {
  const file = new URL("../../../common/learn/puzzles.txt", import.meta.url);
  const rows = readFileSync(file, "utf8")
    .split("\n")
    .map((line) => line.split(" "))
    .filter((row) => row[1] === String(grade));
  const index = rows.findIndex((row) => row[0] === task);
  return { number: index + 1, solution: rows[index].at(-1).match(/[a-z]\d+/g) };
}

export async function openPuzzle(visitor, task, grade) {
  const puzzle = shippedPuzzle(task, grade);
  await visitor.go("puzzles");
  const set = visitor.page.locator(".puzzle-set").nth(grade);
  await set.locator("summary").click();
  await set
    .locator("ol a")
    .nth(puzzle.number - 1)
    .click();
  return puzzle.solution;
}

export function openFile(visitor, name, contents) {
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) };
  return visitor.page.locator("input[type=file]").setInputFiles(file);
}

/** Presses a button, and returns the text of the file that it downloads. */
export async function download(visitor, button) {
  const [file] = await Promise.all([visitor.page.waitForEvent("download"), visitor.press(button)]);
  return readFileSync(await file.path(), "utf8");
}

/** Shows one of the analysis board's panels. */
export function showTab(visitor, name) {
  return visitor.page.getByRole("tab", { name }).click();
}
