// The routes of studies on the server.
import type { NewStudy, Sharing, Studies, Study } from "../../api/messages";
import { request, requestFile } from "../../api/rest";
import { randomId } from "../../device/random";
import { largestPage, serverStudyLimits } from "../../limits";
import { type Account, identity, requestAs, requestAsMe } from "../../online/session";
import { Refusal } from "../../refusal";

export function studyRoute(id: string): string {
  return `studies/${encodeURIComponent(id)}`;
}

/** The account's own, the newest first. */
export async function fetchOwnStudies(login: Account, cursor = ""): Promise<Study[]> {
  const route = `studies?limit=${largestPage}&cursor=${cursor}`;
  const { studies, next } = await requestAs<Studies>(login, "GET", route);
  return next === null ? studies : [...studies, ...(await fetchOwnStudies(login, next))];
}

/** With no `version`, the latest. */
export function fetchSgf(id: string, version?: number, login = identity.value): Promise<Blob> {
  const options = { token: login?.token, query: { version }, timeoutMs: serverStudyLimits.waitMs };
  return requestFile("GET", `${studyRoute(id)}/sgf`, options);
}

/** Sends a long text ahead in parts. Gives what stands for the text in a save. */
export async function sendText(
  login: Account,
  sgf: Blob,
): Promise<Pick<NewStudy, "sgf" | "upload">> {
  const { inlineBytes, partBytes, parts: mostParts, waitMs } = serverStudyLimits;
  if (sgf.size <= inlineBytes) return { sgf: await sgf.text() };

  const upload = { key: randomId(), parts: Math.ceil(sgf.size / partBytes) };
  if (upload.parts > mostParts) throw new Refusal("too_large_for_server");

  for (let part = 1; part <= upload.parts; part++) {
    const body = sgf.slice((part - 1) * partBytes, part * partBytes);
    const options = { token: login.token, body, timeoutMs: waitMs };
    await request("PUT", `me/uploads/${upload.key}/${part}`, options);
  }
  return { upload };
}

export function share(id: string, sharing: Sharing): Promise<undefined> {
  return requestAsMe("PUT", `${studyRoute(id)}/sharing`, sharing);
}
