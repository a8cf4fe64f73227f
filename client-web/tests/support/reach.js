// Checks that a finger can reach every control, in both languages and with large text.
import { expect } from "@playwright/test";

/** Runs in the page. Lists what is cut off, or lies under something else wherever it is scrolled. */
function outOfReach(width) {
  const controls = "a, button, input, select, textarea, summary, [data-point=a1], [data-point=o15]";
  const faultOf = (control) => {
    control.scrollIntoView({ block: "center" });
    const { left, top, right, bottom } = control.getClientRects()[0];
    if (left < -1 || right > width + 1) return "is off the screen";
    if (control.matches("button") && control.scrollWidth > control.clientWidth + 1) {
      return "is too small for its text";
    }

    // A finger passes through a disabled control to its parent.
    const met = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const isDisabled = control.matches(":disabled, [aria-disabled=true]");
    const isMet = control.contains(met) || (isDisabled && met?.contains(control));
    return isMet ? null : `is under ${met?.outerHTML.slice(0, 60)}`;
  };

  const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const faults = [...within.querySelectorAll(controls)]
    .filter((control) => control.checkVisibility() && !control.closest(".unseen"))
    .map((control) => [control.ariaLabel ?? control.textContent, faultOf(control)])
    .filter(([, fault]) => fault)
    .map((words) => words.join(" "));

  scrollTo(0, 0);
  const isTooWide = [document.documentElement, within].some((it) => it.scrollWidth > width);
  return isTooWide ? [...faults, "the page scrolls sideways"] : faults;
}

/** Changes the language as another tab would, which leaves the page as it is. */
async function speak(page, language) {
  await page.evaluate((tag) => {
    const key = "sebaris:/settings";
    const value = { ...JSON.parse(localStorage.getItem(key))?.value, language: tag };
    localStorage.setItem(key, JSON.stringify({ version: 1, value }));
    dispatchEvent(new StorageEvent("storage", { key }));
  }, language);
  await expect(page.locator("html")).toHaveAttribute("lang", language);
}

function sizeText(page, size) {
  return page.evaluate((it) => (document.documentElement.style.fontSize = it), size);
}

export async function expectWithinReach(page, name) {
  const own = await page.locator("html").getAttribute("lang");

  for (const language of [own === "en" ? "ms" : "en", own]) {
    await speak(page, language);
    for (const size of ["150%", "100%"]) {
      await sizeText(page, size);
      const faults = await page.evaluate(outOfReach, page.viewportSize().width);
      expect.soft(faults, `${name}, ${language}, ${size}`).toEqual([]);

      const folder = process.env.SEBARIS_SCREENSHOTS;
      const path = `${folder}/${language}-${parseInt(size)}-${name}.png`;
      if (folder && language === "ms") await page.screenshot({ path, fullPage: true });
    }
  }
}
