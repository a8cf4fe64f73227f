// Keeps the account's copies on this device in step with the server. Where both have changed, it
// merges them and says so.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

import type { Study } from "../../api/messages";
import { randomId } from "../../device/random";
import { t } from "../../i18n/words";
import { listPollMs, serverStudyLimits } from "../../limits";
import { requestAs } from "../../online/session";
import { codeOf, mayPass } from "../../refusal";
import { notify } from "../../ui/notices";
import type { StudyEntry } from "../studies/store";
import {
  listStudies,
  mergeStudy,
  readStudy,
  renameStudy,
  replaceStudy,
  setRemote,
  subscribe,
} from "../studies/store";
import { type Agreement, agreementOf, agreeOn, copiesOf, type Keeper, keeper } from "./copies";
import { fetchOwnStudies, fetchSgf, sendText, studyRoute } from "./requests";

/** What the server last listed, and for whom. */
export const listed = signal<{ owner: string; studies: Study[] } | null>(null);

/** Why each copy was last not saved, by its id on the device. */
export const troubles = signal<Record<string, { failure: unknown; revision: number } | null>>({});

/** A long study is sent less often. These are the times before which each is not. */
const restsUntil = new Map<string, number>();

/** The server's study and the device's go their own ways, and neither loses anything. */
async function part(entry: StudyEntry, why: "gone" | "apart"): Promise<void> {
  await setRemote(entry.id, null);
  notify(() => t(`shared.${why}`, { name: entry.name }), "error");
}

async function pull(
  login: Keeper,
  entry: StudyEntry,
  agreed: Agreement,
  study: Study,
): Promise<void> {
  const sgf = await fetchSgf(study.id, study.version, login);
  // A server that was restored from a backup may lack the agreed save, and must replace nothing.
  const isLater = study.builds_on;
  const replaced = isLater ? await replaceStudy(entry.id, sgf, agreed.revision) : null;
  let { name, revision } =
    replaced ?? (await mergeStudy(entry.id, sgf, isLater ? agreed.revision : 0));

  if (isLater && name === agreed.name && name !== study.name) {
    ({ name } = await renameStudy(entry.id, study.name));
    revision += 1;
  }

  const next = { ...agreed, ...agreeOn(study, login, replaced ? revision : 0) };
  if (!replaced) {
    next.isMerged = true;
    notify(() => t("shared.merged", { name }));
  }
  await setRemote(entry.id, next);
}

/** The player may have dismissed the news of a merge, or removed the study, meanwhile. */
async function amend(id: string, change: Partial<Agreement>): Promise<void> {
  const latest = await agreementNow(id);
  if (latest) await setRemote(id, { ...latest.agreed, ...change });
}

async function push(login: Keeper, id: string, onto: Study): Promise<void> {
  const { name, sgf, revision } = await readStudy(id);
  const save = randomId();
  const body = { version: onto.version, name, save, ...(await sendText(login, sgf)) };

  await amend(id, { sent: { version: onto.version + 1, save, name, revision } });
  const study = await requestAs<Study>(login, "PUT", studyRoute(onto.id), body);
  restsUntil.set(id, Date.now() + sgf.size / serverStudyLimits.bytesPerMs);
  await amend(id, agreeOn(study, login, revision));
}

async function agreementNow(id: string): Promise<{ entry: StudyEntry; agreed: Agreement } | null> {
  const entry = (await listStudies()).find((each) => each.id === id);
  const agreed = entry && agreementOf(entry);
  return agreed ? { entry, agreed } : null;
}

/** Goes on until the copy has been sent, or needs nothing. */
async function reconcile(login: Keeper, id: string): Promise<void> {
  for (let known; (known = await agreementNow(id));) {
    const { entry, agreed } = known;
    try {
      const route = `${studyRoute(agreed.id)}?builds_on=${(agreed.sent ?? agreed).save}`;
      const study = await requestAs<Study>(login, "GET", route);
      if (agreed.sent) {
        await amend(id, { ...(study.builds_on && agreed.sent), sent: null });
      } else if (study.save !== agreed.save) {
        await pull(login, entry, agreed, study);
      } else {
        if (entry.revision !== agreed.revision) await push(login, id, study);
        return;
      }
    } catch (failure) {
      const code = codeOf(failure) ?? "";
      if (code === "no_such_study") return part(entry, "gone");
      if (["other_board_size", "study_too_large"].includes(code)) return part(entry, "apart");
      if (code !== "stale_version") throw failure;
    }
  }
}

function isDue(entry: StudyEntry, study: Study | undefined): boolean {
  const agreed = agreementOf(entry);
  const trouble = troubles.value[entry.id];
  if (trouble?.revision === entry.revision && !mayPass(trouble.failure)) return false;
  if (study?.save !== agreed?.save) return true;
  return entry.revision !== agreed?.revision && Date.now() >= (restsUntil.get(entry.id) ?? 0);
}

async function syncAll(login: Keeper): Promise<void> {
  const studies = await fetchOwnStudies(login);
  listed.value = { owner: login.player_id, studies };

  for (const entry of await copiesOf(login.player_id)) {
    const study = studies.find(({ id }) => id === entry.remote?.id);
    if (!isDue(entry, study)) continue;

    const trouble = await reconcile(login, entry.id).then(
      () => null,
      (failure: unknown) => ({ failure, revision: entry.revision }),
    );
    troubles.value = { ...troubles.value, [entry.id]: trouble };
  }
}

let queue: Promise<unknown> = Promise.resolve();

/** One at a time, and where the browser has locks, one in all its tabs. */
export function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const locks = navigator.locks as LockManager | undefined;
  const done = queue.then(() => (locks ? locks.request("sebaris-studies", work) : work()));
  queue = done.catch(() => null);
  return done;
}

let waiting: Promise<void> | null = null;

/** Calls that come while another waits for its turn share that one. */
export function sync(): Promise<void> {
  return (waiting ??= inTurn(async () => {
    waiting = null;
    if (keeper.value) await syncAll(keeper.value);
  }));
}

/** Tries at once, even after a refusal or a long text. */
export function syncNow(id: string): Promise<void> {
  restsUntil.delete(id);
  troubles.value = { ...troubles.value, [id]: null };
  return sync();
}

/** Where the server cannot be reached, the next try comes by itself. */
function syncQuietly(): void {
  sync().catch(() => null);
}

async function syncIfUnsent(): Promise<void> {
  const copies = keeper.value ? await copiesOf(keeper.value.player_id) : [];
  if (copies.some((entry) => entry.revision !== agreementOf(entry)?.revision)) await sync();
}

let isStarted = false;

/** From now on edits are sent from any page, since the player may leave a study at once. */
function startSending(): void {
  if (isStarted) return;
  isStarted = true;

  let timer = 0;
  const send = (): void => void syncIfUnsent().catch(() => null);
  subscribe(() => {
    clearTimeout(timer);
    timer = window.setTimeout(send, serverStudyLimits.pauseMs);
  });
  setInterval(send, listPollMs);
  addEventListener("online", send);
  document.addEventListener("visibilitychange", send);
}

/** For a page that shows studies: it hears of other devices' edits while it is on show. */
export function useSync(): void {
  const token = keeper.value?.token;
  useEffect(() => {
    if (!token) return;
    startSending();

    const look = (): void => void (document.hidden || syncQuietly());
    const timer = setInterval(look, listPollMs);
    look();
    document.addEventListener("visibilitychange", look);
    addEventListener("online", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
      removeEventListener("online", look);
    };
  }, [token]);
}
