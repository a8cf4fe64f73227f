// Checks a page with axe in both themes, that it needs no sideways scrolling, and on a phone that
// its controls are within reach.
import { expect } from "@playwright/test";
import axe from "axe-core";

import { PHONE } from "./chromium.js";
import { expectWithinReach } from "./reach.js";

/** A theme changes only colours, so the dark one needs only the rules that look at them. */
const RULES = { light: undefined, dark: ["color-contrast", "link-in-text-block"] };

async function graveFaults(page, runOnly) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);

  const options = { runOnly, resultTypes: ["violations"] };
  const check = async (it) => (await window.axe.run(it)).violations;
  return (await page.evaluate(check, options))
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

export async function inspect(page, name) {
  for (const [colorScheme, rules] of Object.entries(RULES)) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    expect.soft(await graveFaults(page, rules), `${name}, ${colorScheme}`).toEqual([]);

    const folder = process.env.SEBARIS_SCREENSHOTS;
    const path = `${folder}/${colorScheme}-${name}.png`;
    if (folder) await page.screenshot({ path, animations: "disabled" });
  }

  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, name).toBeLessThanOrEqual(page.viewportSize().width);
  if (page.viewportSize().width === PHONE.viewport.width) await expectWithinReach(page, name);
}
