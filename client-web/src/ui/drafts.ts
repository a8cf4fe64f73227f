// Text that was being typed when the app had to leave its page. It is held in memory only.

type TextField = HTMLInputElement | HTMLTextAreaElement;

const textFields =
  "form :is(textarea, input:not([type]), [type=text], [type=datetime-local]):not([readonly])";

const drafts = new Map<string, string>();

/** A dialog's title tells apart the same form for two people. */
function placeOf(field: TextField): string {
  const title = field.closest("dialog")?.querySelector("h2")?.textContent;
  const label = field.labels?.[0]?.textContent ?? field.getAttribute("aria-label");
  return JSON.stringify([location.pathname, title, label]);
}

/** Holds what is typed in the forms on show, but no password. Returns whether there was any. */
export function keepDrafts(): boolean {
  const typed = [...document.querySelectorAll<TextField>(textFields)].filter(
    ({ value, defaultValue }) => value !== defaultValue,
  );
  for (const field of typed) drafts.set(placeOf(field), field.value);
  return typed.length > 0;
}

/** Gives the fields on show the text that was kept from them. */
export function restoreDrafts(): void {
  if (drafts.size === 0) return;

  for (const field of document.querySelectorAll<TextField>(textFields)) {
    const text = drafts.get(placeOf(field));
    if (text === undefined) continue;

    drafts.delete(placeOf(field));
    field.value = text;
    field.dispatchEvent(new Event("input"));
  }
}

export function forgetDrafts(): void {
  drafts.clear();
}
