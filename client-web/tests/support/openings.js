// Playing Renju's openings.
import { expect } from "@playwright/test";

/** Four stones with two mirrors, after which g8, g7, i8 and i7 are all one. */
export const MIRRORED = "h8 h9 h7 h6";
/** No two of these are symmetric after `MIRRORED`. */
export const TEN = "g8 g9 g10 f8 f9 f10 e8 e9 h10 a15";

/** The points that have a sign of this kind, in the order of the alphabet. */
export function marked({ page }, kind) {
  return page
    .locator(`.game-screen .mark-${kind}`)
    .evaluateAll((marks) => marks.map((mark) => mark.dataset.at).sort());
}

export function expectMarked(visitor, kind, points) {
  return expect.poll(() => marked(visitor, kind)).toEqual(points.split(" ").filter(Boolean).sort());
}

export async function startTwoPlayers(visitor, opening) {
  await visitor.press("New game");
  await visitor.choose("Renju");
  await visitor.choose(opening);
  await visitor.answer("Start");
}

/** Far apart, and so never symmetric among stones near the centre. */
const EDGE = "a1 a2 a3 a4 a5 a6 a7 b2 b3 b4".split(" ");

async function takeTurn(visitor, sentence) {
  const click = (cell) => visitor.page.locator(`[data-stone] .free${cell}`).first().click();
  if (sentence.startsWith("Keep")) return visitor.press(/^Keep/);
  if (sentence.startsWith("Say")) return visitor.press("3 fifth stones");
  if (sentence.startsWith("Pick")) return click("[aria-label$=proposed]");
  if (sentence.includes("anywhere")) return click("[data-point^=k]");
  if (sentence.startsWith("Place")) return click("[aria-label$=allowed]");

  await visitor.place(EDGE.slice(0, Number(/\d+/.exec(sentence)[0])).join(" "));
  await visitor.press("Propose");
}

/** Does whatever the sentence asks, against any opponent, until the opening is over. */
export async function followTheSentences(visitor) {
  const read = () =>
    visitor.page.evaluate(() => ({
      isMine: document.querySelector(".status strong")?.textContent === "Your turn",
      sentence: document.querySelector(".status .sentence")?.textContent,
      stones: document.querySelectorAll(".game-screen .stone").length,
    }));

  for (let last = null; ;) {
    let now;
    const isOver = () => !now.sentence && now.stones >= 6;
    const isNew = () => now.isMine && JSON.stringify(now) !== last;
    await expect.poll(async () => (now = await read()) && (isOver() || isNew())).toBe(true);
    if (isOver()) return;

    last = JSON.stringify(now);
    await takeTurn(visitor, now.sentence);
  }
}
