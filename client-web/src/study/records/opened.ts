// The files that the player has opened, pasted or dropped. They never leave the device.
import { type Signal, signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";

import { pageSize } from "../../limits";
import { pathTo } from "../../navigation/paths";
import { base, navigate, route } from "../../navigation/router";
import { type Rule, usualVariant } from "../../terms";
import { readRecords } from "./files";
import type { Reading } from "./reading";

/** How the player has arranged a file's list of games. It outlasts a visit to one of them. */
export interface Listing {
  /** For the games that state no rule. */
  usualRule: Signal<Rule>;
  sought: Signal<string>;
  shown: Signal<number>;
  /** The ids of the studies that have been made of it, by how it was read. */
  studies: Map<string, string>;
}

export interface Opened {
  /** A `File`, unless it is pasted text. */
  file: Blob;
  listing: Listing;
  /** Once the player has chosen one. Empty leaves it to the file. */
  encoding?: string;
  /** Present until it has been read. Until then the rest is of an earlier encoding, or absent. */
  job?: AbortController;
  reading?: Reading;
  failure?: unknown;
}

export const opened = signal<Opened[]>([]);
/** How far the page was scrolled when the player last followed one of their games. */
export const leftAt = signal<number | null>(null);

function newListing(): Listing {
  return {
    usualRule: signal(usualVariant.rule),
    sought: signal(""),
    shown: signal(pageSize),
    studies: new Map(),
  };
}

/** Does nothing once `old` has been replaced. */
function replace(old: Opened, next: Opened): void {
  opened.value = opened.value.map((entry) => (entry === old ? next : entry));
}

async function read(entry: Opened): Promise<void> {
  const { file, listing, encoding, job } = entry;
  if (job?.signal.aborted) return;

  try {
    const reading = await readRecords(file, encoding, job?.signal);
    replace(entry, { file, listing, encoding, reading });
  } catch (failure) {
    replace(entry, { file, listing, encoding, failure });
  }
}

/** Shows the files on their page, in place of any that are there or still being read. */
export async function openFiles(files: Blob[]): Promise<void> {
  for (const { job } of opened.value) job?.abort();

  const entries = files.map((file) => ({
    file,
    listing: newListing(),
    job: new AbortController(),
  }));
  leftAt.value = null;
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
