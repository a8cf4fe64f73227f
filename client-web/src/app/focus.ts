// Keeps a keyboard's place at a board when the control in use goes away.

/** Where to carry on, best first: a study's words, what follows a game, or the board. */
const havens = [".words", ".controls .primary", ".points [tabindex='0']"];

export function startFocusRescue(): void {
  let last: Element | null = null;
  addEventListener("focusin", () => (last = document.activeElement));

  const rescue = (): void => {
    if (!last || last.isConnected || document.activeElement !== document.body) return;

    last = null;
    const found = havens.map((haven) => document.querySelector<HTMLElement>(haven));
    found.find(Boolean)?.focus({ preventScroll: true });
  };
  new MutationObserver(rescue).observe(document.body, { childList: true, subtree: true });
}
