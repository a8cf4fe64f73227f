// Which studies on this device are copies of an account's studies on the server.
import { computed } from "@preact/signals";

import type { Study } from "../../api/messages";
import { type Account, account, requestAs } from "../../online/session";
import { hasStudies } from "../../online/server-info";
import type { Remote, StudyEntry } from "../studies/store";
import { createStudy, listStudies, readStudy, setRemote } from "../studies/store";
import { fetchSgf, sendText, studyRoute } from "./requests";

/** Where a copy and the server last agreed. */
export interface Agreement extends Remote {
  /** The account's `player_id`. */
  owner: string;
  version: number;
  /** The key of the save. */
  save: string;
  name: string;
  /** The copy's revision that was this save, or 0 if none was. */
  revision: number;
  /** A save that was sent, and that the server may have taken though no answer came. */
  sent?: Pick<Agreement, "version" | "save" | "name" | "revision"> | null;
  /** Another device's edits were merged in, and the player has not dismissed the news. */
  isMerged?: boolean;
}

export type Keeper = Account & { player_id: string };

/** The account whose studies the server keeps for this device. */
export const keeper = computed(() => {
  const login = account.value;
  return hasStudies.value && login?.token && login.player_id ? (login as Keeper) : null;
});

export function agreementOf({ remote }: StudyEntry): Agreement | undefined {
  return remote as Agreement | undefined;
}

export function agreeOn(study: Study, login: Keeper, revision: number): Agreement {
  const { id, version, save, name } = study;
  return { id, owner: login.player_id, version, save, name, revision, sent: null };
}

/** False for another account's copy, which the next person at a shared device must not be shown. */
export function isForThisPlayer(entry: StudyEntry): boolean {
  const agreed = agreementOf(entry);
  return !agreed || agreed.owner === account.value?.player_id;
}

export async function copiesOf(owner: string): Promise<StudyEntry[]> {
  return (await listStudies()).filter((entry) => agreementOf(entry)?.owner === owner);
}

export async function keepOnServer(login: Keeper, id: string): Promise<void> {
  const { name, sgf, revision } = await readStudy(id);
  const body = { name, key: `${id}.${revision}`, ...(await sendText(login, sgf)) };
  const study = await requestAs<Study>(login, "POST", "studies", body);
  // A repeat is answered with the study as it is now, which another device may have changed.
  await setRemote(id, agreeOn({ ...study, name, version: 1, save: study.id }, login, revision));
}

/** The device's copy stays. Refused if another device has saved since `version`. */
export async function removeFromServer(
  login: Keeper,
  { id, version }: Pick<Study, "id" | "version">,
): Promise<void> {
  await requestAs(login, "DELETE", `${studyRoute(id)}?version=${version}`);
  for (const copy of await copiesOf(login.player_id)) {
    if (copy.remote?.id === id) await setRemote(copy.id, null);
  }
}

/** A copy of one's own study keeps up with it. That of another's is a study of its own. */
export async function bringToDevice(study: Study): Promise<StudyEntry> {
  const login = keeper.value;
  if (!login || !study.own) return createStudy(study.name, await fetchSgf(study.id));

  const copies = await copiesOf(login.player_id);
  const known = copies.find(({ remote }) => remote?.id === study.id);
  if (known) return known;

  const latest = await requestAs<Study>(login, "GET", studyRoute(study.id));
  const sgf = await fetchSgf(latest.id, latest.version);
  return createStudy(latest.name, sgf, agreeOn(latest, login, 1));
}

/** Once an account is deleted, its copies are studies of this device alone. */
export async function releaseCopies(owner: string): Promise<void> {
  for (const { id } of await copiesOf(owner)) await setRemote(id, null);
}
