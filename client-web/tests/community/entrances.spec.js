// Getting in without the password: by the first host's link, a reset link, a code or a card.
import { readFile } from "node:fs/promises";

import { PASSWORD } from "../../../tests/end-to-end/support/server.js";
import { PHONE } from "../support/chromium.js";
import { Finger } from "../support/finger.js";
import { expect, test } from "../support/fixtures.js";
import { appoint, hostLink } from "../support/hosts.js";
import { inspect } from "../support/inspect.js";

const tabsSecrets = ({ page }) => page.evaluate(() => Object.values(sessionStorage));

test("the first host's link outlasts a reload and a refusal, and works once", async ({
  server,
  visit,
}) => {
  const link = await hostLink(server);
  const visitor = await visit(link, PHONE);
  const { page, main } = visitor;
  await expect(page).toHaveURL(/\/host$/);

  await page.reload();
  await visitor.submitLogin("Become the host", "hana", "short");
  await expect(main).toContainText("A password has 8");
  await inspect(page, "phone-first-host");

  await page.getByLabel("Password").fill(PASSWORD);
  const finger = await Finger.on(page);
  await finger.tap(visitor.button("Become the host"));
  await finger.tapAgainAfter(100);
  await expect(main).toContainText("Yours is the only account");
  expect(await tabsSecrets(visitor)).toEqual([]);

  await test.step("a token has the role only if asked", async () => {
    await visitor.go("account");
    const makeToken = async (label) => {
      await page.getByLabel("What it is for").fill(label);
      await visitor.press("Make a token");
      await expect(visitor.card("API tokens").locator("ul")).toContainText(label);
      return server.rest(await page.getByLabel("New token").inputValue());
    };
    await page.getByRole("switch", { name: "Let it use my role" }).check();
    expect((await (await makeToken("mighty")).get("/admin/overview")).accounts).toBe(1);
    await (await makeToken("plain")).refused("403 not_allowed", "GET", "/admin/overview");
  });

  await visitor.go(link);
  await visitor.submitLogin("Become the host", "ben");
  await expect(main).toContainText("has been used or has expired");
});

test("a forgotten password is replaced by a recovery code, or by a reset link", async ({
  server,
  visit,
}) => {
  const host = await appoint(server, "hana", "host");
  const ana = await server.register("ana");
  const visitor = await visit("account", PHONE);
  const { page, main, notices } = visitor;
  const setPassword = async (password) => {
    await page.getByLabel("New password").fill(password);
    await visitor.press("Set the password");
  };

  await visitor.submitLogin("Log in", "ana");
  await visitor.press("Make recovery codes");
  await visitor.dialog.getByLabel("Password").fill(PASSWORD);
  await visitor.answer("Make recovery codes");
  await expect(page.locator(".codes li")).toHaveCount(8);
  const codes = await page.locator(".codes li").allTextContents();
  await inspect(page, "phone-recovery-codes");

  await test.step("the codes are saved, and printed alone", async () => {
    const download = page.waitForEvent("download");
    await visitor.press("Save");
    expect(await readFile(await (await download).path(), "utf8")).toContain(codes.join("\r\n"));

    await page.emulateMedia({ media: "print" });
    await expect(page.getByRole("button")).toHaveCount(0);
    await expect(page.getByText(codes[0])).toHaveCSS("color", "rgb(0, 0, 0)");
    await page.emulateMedia({ media: "screen" });
    await visitor.press("I have kept them");
    await visitor.press("Log out");
  });

  await test.step("the login page leads to their use", async () => {
    await visitor.go("login");
    await page.getByText("Forgot your password?").click();
    await expect(main).toContainText("ask the host of this server for a reset link");
    await visitor.follow("Use a recovery code");
    await page.getByLabel("Name").fill("ana");
    await page.getByLabel("Recovery code").fill("guessed");
    await setPassword("a second line");
    await expect(main).toContainText("The name or the code is wrong");
    await inspect(page, "phone-recover");

    await page.getByLabel("Recovery code").fill(codes[0]);
    await visitor.press("Set the password");
    await expect(notices).toContainText("You are logged in as ana");
    await ana.rest.refused("401 unauthorized", "GET", "/me");
    await visitor.go("account");
    await expect(main).toContainText("You have 7 left");
  });

  await test.step("a reset link names its account, and leaves nothing for Back", async () => {
    await server.register("ben");
    const { secret } = await host.rest.post("/admin/players/ben/reset-link");
    await visitor.go(`reset#${secret}`);
    await expect(page.getByLabel("Name")).toHaveValue("ben");
    await visitor.follow("Log in with a password");
    await visitor.button("Log in").waitFor();
    await page.goBack();
    await expect(main).toContainText("works only from its link");

    await visitor.go(`reset#${secret}`);
    await expect(main).toContainText("ana is logged in on this device");
    await expect(page).toHaveURL(/\/reset$/);
    await setPassword("a third line");
    await expect(page.locator("header")).toContainText("ben");
    await server.rest().post("/sessions", { name: "ben", password: "a third line" });

    await visitor.go(`reset#${secret}`);
    await expect(main).toContainText("has been used or has expired");
  });
});
