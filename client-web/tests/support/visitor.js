// A person at one tab of the app.
import { expect } from "@playwright/test";

import { computerMove } from "../../../tests/end-to-end/support/computer.js";
import { PASSWORD } from "../../../tests/end-to-end/support/server.js";

export class Visitor {
  static async open(context, path) {
    const visitor = new Visitor(await context.newPage());
    await visitor.go(path);
    return visitor;
  }

  constructor(page) {
    this.page = page;
    this.main = page.locator("main");
    this.status = page.locator(".status");
    this.notices = page.locator(".banners");
    this.dialog = page.locator("dialog");
    this.stones = page.locator(".board:has(~ .panel) .stone");
  }

  go(path) {
    return this.page.goto(`./${path}`);
  }

  newTab(path = "") {
    return Visitor.open(this.page.context(), path);
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name, exact: typeof name === "string" });
  }

  card(title) {
    return this.main.locator("section.card", {
      has: this.page.getByRole("heading", { name: title }),
    });
  }

  press(name) {
    return this.button(name).click();
  }

  /** Presses a button of the open dialog. */
  answer(name) {
    return this.button(name, this.dialog).click();
  }

  follow(name) {
    return this.page.getByRole("link", { name }).first().click();
  }

  /** Picks an option, in the dialog if one is open. */
  async choose(name) {
    const within = (await this.dialog.isVisible()) ? this.dialog : this.page;
    await within.getByRole("radio", { name, exact: true }).check();
  }

  point(at) {
    return this.page.locator(`[data-point=${at}]`);
  }

  moves() {
    return this.stones.evaluateAll((stones) => stones.map((stone) => stone.dataset.at));
  }

  /** Waits until the board takes a stone, and places each of `points`, such as `h8 i9`. */
  async place(points) {
    for (const at of points.split(" ")) {
      await this.page.locator(`[data-stone] [data-point=${at}]`).click();
      await expect(this.point(at)).toHaveClass("taken");
    }
  }

  /** Writes one of the app's values to localStorage, for the next page load to find. */
  store(name, value) {
    const entry = [`sebaris:/${name}`, JSON.stringify({ version: 1, value })];
    return this.page.evaluate((pair) => localStorage.setItem(...pair), entry);
  }

  async isReadyOffline() {
    await expect(this.main).toContainText("Ready for offline use");
    await this.page.waitForFunction(() => navigator.serviceWorker.controller);
  }

  /** From the home page, beats Easy with the moves of a stronger level. */
  async beatEasy() {
    await this.press(/^Easy/);
    await this.playToWin();
  }

  async playToWin() {
    for (;;) {
      await expect(this.status).toContainText(/Your turn|You win|You lose|Draw/);
      const status = await this.status.textContent();
      if (status.includes("You win")) return;

      if (!status.includes("Your turn")) await this.press("Play again");
      else await this.place(await computerMove("expert", 1, await this.moves()));
    }
  }

  async submitLogin(action, name, password = PASSWORD) {
    await this.page.getByLabel("Name", { exact: true }).fill(name);
    await this.page.getByLabel("Password", { exact: true }).fill(password);
    await this.press(action);
  }

  async register(name) {
    await this.follow("Log in");
    await this.follow("Register");
    await this.submitLogin("Register", name);
    await expect(this.page.locator("header")).toContainText(name);
  }

  async logIn(name) {
    await this.follow("Log in");
    await this.submitLogin("Log in", name);
    await expect(this.page.locator("header")).toContainText(name);
  }

  async logOut() {
    await this.page.locator(".who").click();
    await this.press("Log out");
  }

  async deleteAccount() {
    await this.go("account");
    await this.press("Delete account");
    await this.dialog.getByLabel("Password").fill(PASSWORD);
    await this.answer("Delete for good");
    await expect(this.notices).toContainText("deleted");
  }

  /** From the lobby, invites with no clock after making `choices`. Returns the link. */
  async invite(...choices) {
    await this.press("Invite by link");
    await this.dialog.getByRole("switch", { name: "Clock" }).uncheck();
    for (const choice of choices) await this.choose(choice);
    await this.answer("Make the link");
    return this.page.getByLabel("Invitation link").inputValue();
  }

  async join(link) {
    await this.page.goto(link);
    await this.press("Join the game");
    await expect(this.status).toBeVisible();
  }
}

/** Two visitors place `points` in turn. */
export async function alternate(first, second, points) {
  for (const [ply, at] of points.split(" ").entries()) {
    await (ply % 2 === 0 ? first : second).place(at);
  }
}
