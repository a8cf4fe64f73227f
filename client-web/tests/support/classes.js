// A teacher at their class's page, and the cards that they print.
import { expect } from "@playwright/test";
import jsQR from "jsqr";

/** From the page of clubs. Returns the class's id. */
export async function makeClass(teacher, name) {
  await teacher.press("New class");
  await teacher.dialog.getByLabel("The class’s name").fill(name);
  await teacher.answer("Make the class");
  await expect(teacher.main).toContainText("no pupils yet");
  return teacher.page.url().split("/").at(-1);
}

export function openRoster(teacher, buffer) {
  const file = { name: "roster.csv", mimeType: "text/csv", buffer };
  return teacher.page.locator("input[type=file]").setInputFiles(file);
}

/** What is written on the cards, once there are `count` and each has its QR code. */
export async function readCards({ page }, count) {
  await expect(page.locator(".login-card .qr-code")).toHaveCount(count);
  return page.locator(".login-card").evaluateAll((cards) =>
    cards.map((card) => {
      const [realName, name, password] = card.querySelectorAll("strong, dd");
      return {
        realName: realName.textContent,
        name: name.textContent,
        password: password?.textContent,
      };
    }),
  );
}

/** The link in the QR code of the pupil `name`, as a camera would read it from the pixels. */
export async function scan({ page }, name) {
  const code = page.getByRole("img", { name: `QR code for ${name}` });
  // A screen has fewer pixels than paper, so each square gets four whole ones.
  await code.evaluate((svg) => (svg.style.width = `${svg.viewBox.baseVal.width * 4}px`));
  const png = await code.screenshot();
  await code.evaluate((svg) => (svg.style.width = ""));

  const { pixels, width, height } = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return { pixels: new Uint8Array(canvas.getImageData(0, 0, width, height).data), width, height };
  }, Array.from(png));
  return jsQR(new Uint8ClampedArray(pixels), width, height).data;
}
