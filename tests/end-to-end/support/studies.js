// Studies and exercises to send to a server.

export const sgfOf = (nodes) => `(;GM[4]FF[4]CA[UTF-8]SZ[15]${nodes})`;

export const KAGETSU = sgfOf(";B[hh](;W[hg]C[直接开局 <b>];B[ig])(;W[ig])");

/** Black wins by an open four, at either end. */
export const OPEN_FOUR = {
  prompt: "Menang dalam dua langkah.",
  rule: "freestyle",
  size: 15,
  black: ["h8", "i8", "j8"],
  white: ["h9", "i9", "a1"],
  first: "black",
  solutions: [{ moves: ["k8", "l8", "g8"] }, { moves: ["g8"] }],
};

/** Gives the study, with the `path` that begins its routes. */
export async function keep({ rest }, { name = "Kagetsu", sgf = KAGETSU, ...sharing } = {}) {
  const study = await rest.post("/studies", { name, sgf });
  const path = `/studies/${study.id}`;
  if (sharing.visibility) await rest.put(`${path}/sharing`, sharing);
  return { ...study, path };
}

/** Sends `text` in parts, the last first, and gives the upload's name for a study. */
export async function upload({ rest }, key, text, partBytes = 1 << 20) {
  const bytes = Buffer.from(text);
  const parts = Math.ceil(bytes.length / partBytes);
  for (let part = parts; part > 0; part--) {
    const body = bytes.subarray((part - 1) * partBytes, part * partBytes);
    await rest.put(`/me/uploads/${key}/${part}`, body);
  }
  return { key, parts };
}

export async function textOf({ rest }, path) {
  return (await rest.request("GET", `${path}/sgf`)).text;
}

/** A tree with `breadth` replies to every move, `depth` moves deep. */
export function library(breadth, depth) {
  const letter = (index) => String.fromCharCode(97 + index);
  let below = "";
  for (let ply = depth - 1; ply >= 0; ply--) {
    const node = (_, column) => `(;${"BW"[ply % 2]}[${letter(column)}${letter(ply)}]${below})`;
    below = Array.from({ length: breadth }, node).join("");
  }
  return sgfOf(below);
}
