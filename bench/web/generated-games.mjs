// Made-up games that begin alike and then part, as real ones do, in the formats of large databases.

const PLIES = 40;
const PLAYERS = 5000;
const TOURNAMENTS = 2000;

/** Gives numbers from 0 to 1, the same ones every time. */
function seededRandom() {
  let state = 1;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** Each stone is near an earlier one, and the first few have little choice. */
function randomGame(random) {
  const pick = (count) => Math.floor(random() * count);
  const stones = [[7, 7]];
  const taken = new Set([7 * 15 + 7]);

  while (stones.length < PLIES) {
    const reach = stones.length < 6 ? 1 : 2;
    const [x, y] = stones[pick(stones.length)].map((it) => it - reach + pick(2 * reach + 1));
    if (Math.min(x, y) < 0 || Math.max(x, y) > 14 || taken.has(x * 15 + y)) continue;
    taken.add(x * 15 + y);
    stones.push([x, y]);
  }
  return {
    stones,
    moves: stones.map(([x, y]) => `${letterOf(x)}${y + 1}`),
    black: pick(PLAYERS),
    white: pick(PLAYERS),
    tournament: pick(TOURNAMENTS),
    score: pick(3),
  };
}

function letterOf(index) {
  return String.fromCharCode(97 + index);
}

function dateOf(tournament) {
  return `${1980 + (tournament % 45)}-06-${10 + (tournament % 19)}`;
}

export function generateGames(count) {
  const random = seededRandom();
  return Array.from({ length: count }, () => randomGame(random));
}

function rif(games) {
  const rows = (length, row) => Array.from({ length }, (_, id) => row(id)).join("\n");
  const game = ({ moves, black, white, tournament, score }, id) =>
    `<game id="${id}" tournament="${tournament}" round="${1 + (id % 9)}" rule="1" ` +
    `black="${black}" white="${white}" bresult="${score / 2}">\n` +
    `<move>${moves.join(" ")}</move>\n</game>`;

  return `<?xml version="1.0"?>\n<database>
<rules><rule id="1" name="RIF" category="1"/></rules>
<players>${rows(PLAYERS, (id) => `<player id="${id}" name="Given" surname="Player${id}"/>`)}</players>
<tournaments>
${rows(TOURNAMENTS, (id) => `<tournament id="${id}" name="Open ${id}" start="${dateOf(id)}"/>`)}
</tournaments>
<games>${games.map(game).join("\n")}</games>
</database>`;
}

function sgf(games) {
  const node = ([x, y], ply) => `;${"BW"[ply % 2]}[${letterOf(x)}${letterOf(14 - y)}]`;
  const game = ({ stones, black, white, tournament, score }) =>
    `(;GM[4]RU[renju]PB[Given Player${black}]PW[Given Player${white}]EV[Open ${tournament}]` +
    `DT[${dateOf(tournament)}]RE[${["W+", "0", "B+"][score]}]${stones.map(node).join("")})`;
  return games.map(game).join("\n");
}

/** By the file's extension. */
export const writers = { rif, sgf };
