// The files that the player has opened, pasted or dropped. They never leave the device.
import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";

import { pathTo } from "../../navigation/paths";
import { base, navigate, route } from "../../navigation/router";
import { readRecords } from "./files";
import type { Reading } from "./reading";

export interface Opened {
  /** A `File`, unless it is pasted text. */
  file: Blob;
  /** Once the player has chosen one. Empty leaves it to the file. */
  encoding?: string;
  /** Present until it has been read. Until then the rest is of an earlier encoding, or absent. */
  job?: AbortController;
  reading?: Reading;
  failure?: unknown;
}

export const opened = signal<Opened[]>([]);

/** Does nothing once `old` has been replaced. */
function replace(old: Opened, next: Opened): void {
  opened.value = opened.value.map((entry) => (entry === old ? next : entry));
}

async function read(entry: Opened): Promise<void> {
  const { file, encoding, job } = entry;
  if (job?.signal.aborted) return;

  try {
    replace(entry, { file, encoding, reading: await readRecords(file, encoding, job?.signal) });
  } catch (failure) {
    replace(entry, { file, encoding, failure });
  }
}

/** Shows the files on their page, in place of any that are there or still being read. */
export async function openFiles(files: Blob[]): Promise<void> {
  for (const { job } of opened.value) job?.abort();

  const entries = files.map((file) => ({ file, job: new AbortController() }));
  opened.value = entries;
  if (route.value.page !== "records") navigate(pathTo("records"));

  for (const entry of entries) await read(entry);
}

export async function readAgain(entry: Opened, encoding: string): Promise<void> {
  entry.job?.abort();

  const again = { ...entry, encoding, job: new AbortController() };
  replace(entry, again);
  await read(again);
}

/** Follows `text` if it is a link to a position or a review, made by any Sebaris server. */
export function followPastedLink(text: string): boolean {
  const link = /^https?:\/\/\S*\/((?:analysis|review)#\S*)$/.exec(text.trim())?.[1];
  if (link) navigate(new URL(link, base).href);
  return link !== undefined;
}

export function openText(text: string): void {
  if (!followPastedLink(text)) void openFiles([new Blob([text])]);
}

/** Takes what is dropped or pasted anywhere on the page. Tells whether something hovers over it. */
export function useRecordDrops(onText = openText): boolean {
  const [isHovering, setHovering] = useState(false);

  useLayoutEffect(() => {
    const take = (event: Event, data: DataTransfer | null): void => {
      const files = [...(data?.files ?? [])];
      const text = data?.getData("text/plain") ?? "";
      const isInField = event.target instanceof Element && event.target.closest("input, textarea");
      setHovering(false);
      if (files.length === 0 && (isInField || text.trim() === "")) return;

      event.preventDefault();
      if (files.length > 0) void openFiles(files);
      else onText(text);
    };
    const hover = (event: DragEvent): void => {
      event.preventDefault();
      setHovering(true);
    };

    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("dragover", hover, { signal });
    addEventListener("dragleave", () => setHovering(false), { signal });
    addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
    addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
    return () => listening.abort();
  }, [onText]);

  return isHovering;
}
