// Taking a record file's whole tree to the analysis board, as a study.
import { t } from "../../i18n/words";
import { navigate } from "../../navigation/router";
import { studyLink } from "../studies/links";
import { createStudy, listStudies } from "../studies/store";
import { checkStudy, encodingOf, writeFrom } from "./files";
import type { Opened } from "./opened";
import type { Source } from "./reading";

/** A whole file is kept as it is, since a library is read sooner than its SGF would be. */
async function contentsOf(opened: Opened, game?: number): Promise<Blob | Source> {
  const { file, encoding = "", reading, listing } = opened;
  const rule = listing.usualRule.value;
  if (game !== undefined && reading?.games.length !== 1) {
    return (await writeFrom(file, encoding, [game], rule, "sgf")).file;
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const source = { bytes, encoding: encodingOf(file, encoding), rule };
  // Games that each fit may not fit together.
  if (reading?.games.length !== 1) await checkStudy(source);
  return source;
}

/** Opens one game, or with no `game` all as one tree. Asking again gives the same study. */
export async function openAsStudy(opened: Opened, game?: number, name = ""): Promise<void> {
  const { file, encoding, listing } = opened;
  const key = [game, encoding, listing.usualRule.value].join();
  const fileName = file instanceof File ? file.name.replace(/(.)\.\w+$/, "$1") : "";

  const { id } =
    (await listStudies()).find((entry) => entry.id === listing.studies.get(key)) ??
    (await createStudy(name || fileName || t("records.pasted"), await contentsOf(opened, game)));
  listing.studies.set(key, id);
  navigate(studyLink(id));
}
