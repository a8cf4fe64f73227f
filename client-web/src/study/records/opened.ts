// The files that the player has opened, pasted or dropped. They never leave the device.
import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";

import { pathTo } from "../../navigation/paths";
import { base, navigate, route } from "../../navigation/router";
import { readRecords } from "./files";
import type { Reading } from "./reading";

export interface Opened {
  /** Null for pasted text. */
  name: string | null;
  reading?: Reading;
  failure?: unknown;
}

/** An entry with neither a reading nor a failure is still being read. */
export const opened = signal<Opened[]>([]);

let opening = new AbortController();

async function outcomeOf(file: Blob, name: string | null, signal: AbortSignal): Promise<Opened> {
  try {
    return { name, reading: await readRecords(file, signal) };
  } catch (failure) {
    return { name, failure };
  }
}

/** Shows the files on their page, in place of any that are there or still being read. */
export async function openFiles(files: Blob[]): Promise<void> {
  opening.abort();
  opening = new AbortController();
  const { signal } = opening;

  opened.value = files.map((file) => ({ name: file instanceof File ? file.name : null }));
  if (route.value.page !== "records") navigate(pathTo("records"));

  for (const [index, file] of files.entries()) {
    const outcome = await outcomeOf(file, opened.value[index]?.name ?? null, signal);
    if (signal.aborted) return;
    opened.value = opened.value.map((entry, at) => (at === index ? outcome : entry));
  }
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
