// A finger whose taps carry their own times, so that a slow machine does not part a double tap.
export class Finger {
  static async on(page) {
    return new Finger(page, await page.context().newCDPSession(page));
  }

  constructor(page, session) {
    this.page = page;
    this.session = session;
    this.atMs = 0;
  }

  /** Taps the middle of `target`, long after the last tap. */
  async tap(target) {
    await target.click({ trial: true });
    const { x, y, width, height } = await target.boundingBox();
    this.point = { x: x + width / 2, y: y + height / 2 };
    this.atMs = Math.max(this.atMs, Date.now());
    await this.tapAgainAfter(1000);
  }

  /** Taps the same place, and waits until the page has dealt with the click. */
  async tapAgainAfter(ms) {
    this.atMs += ms;
    const touch = (type, touchPoints, atMs) =>
      this.session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: atMs / 1000 });

    await this.page.evaluate(() => {
      window.clicked = new Promise((resolve) => {
        addEventListener("click", () => setTimeout(resolve), { once: true, capture: true });
      });
    });
    await Promise.all([
      touch("touchStart", [this.point], this.atMs),
      touch("touchEnd", [], this.atMs + 50),
    ]);
    await this.page.evaluate(() => window.clicked);
  }
}
