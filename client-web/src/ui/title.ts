// The title of the page on show, which the app puts on the browser's tab.
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

export const pageTitle = signal("");

export function useTitle(title: string): void {
  useLayoutEffect(() => {
    pageTitle.value = title;
  }, [title]);
}
