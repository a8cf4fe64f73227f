// A player's progress: making some, and reading what the server has.
import { expect } from "@playwright/test";

/** The last two lessons, each of which has two steps, with their answers. */
const ANSWERS = { attack_and_defend: ["j7", "j7"], better_end: ["j7", "f5"] };

export async function finishLesson(visitor, tip) {
  const [first, second] = ANSWERS[tip];
  await visitor.go(`lessons/${tip}`);
  await visitor.place(first);
  await visitor.press("Continue");
  await visitor.place(second);
  await expect(visitor.main).toContainText("That’s right");
}

export async function expectLessonsDone(visitor, count) {
  await visitor.go("learn");
  await expect(visitor.main.locator(".ordinal")).toHaveCount(5);
  await expect(visitor.main.getByText("Done", { exact: true })).toHaveCount(count);
}

export async function resign(visitor) {
  await visitor.press("Resign");
  await visitor.answer("Resign");
  await expect(visitor.status).toContainText("You lose");
}

/** The first word of each entry that the server has for an account, in alphabetical order. */
export async function kindsOnServer({ rest }) {
  const { entries } = await rest.get("/me/progress");
  return entries.map((entry) => entry.split(" ")[0]).sort();
}
