// Applies the theme and the language to the document.
import { effect, signal } from "@preact/signals";

import { settings } from "../device/settings";
import { language } from "../i18n/language";

export function startAppearance(): void {
  const root = document.documentElement;
  const darkMedia = matchMedia("(prefers-color-scheme: dark)");
  const prefersDark = signal(darkMedia.matches);
  darkMedia.addEventListener("change", ({ matches }) => (prefersDark.value = matches));

  effect(() => {
    const { theme } = settings.value;
    root.dataset.theme = theme !== "auto" ? theme : prefersDark.value ? "dark" : "light";
    root.lang = language.value.tag;

    const background = getComputedStyle(root).getPropertyValue("--page");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", background);
  });
}
