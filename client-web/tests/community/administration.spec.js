import { expect, test } from "../support/fixtures.js";

test("registration follows the host: closed, or by an invitation's link", async ({
  server,
  visit,
}) => {
  const visitor = await visit("register");
  const { page, main } = visitor;
  const codeField = page.getByLabel("Invitation code");
  await visitor.button("Register").waitFor();
  await server.admin("registration", "invite");
  await visitor.submitLogin("Register", "ana");
  await expect(main).toContainText("You need an invitation code");
  await codeField.fill("guessed");
  await visitor.press("Register");
  await expect(main).toContainText("wrong, used up or expired");

  const [code] = (await server.admin("invite")).split("\n");
  await visitor.go(`register?invite=${code}`);
  await expect(codeField).toHaveValue(code);
  await visitor.submitLogin("Register", "ana");
  await expect(page.locator("header")).toContainText("ana");

  await server.admin("registration", "closed");
  await visitor.go("register");
  await expect(main).toContainText("not taking new accounts");
  await expect(visitor.button("Register")).toHaveCount(0);
});

test("chat that the host turns off is refused, and then hidden", async ({ server, visit }) => {
  const rival = await server.guest();
  const { game } = await rival.ok("create", { color: "white" });
  const visitor = await visit();
  const { page } = visitor;
  await visitor.join(`game/${game}`);
  await page.locator(".chat input").fill("hello");

  await server.admin("chat", "off");
  await visitor.press("Send");
  await expect(visitor.main).toContainText("The host has turned chat off");

  await Promise.all([page.waitForResponse("**/info?*"), page.reload()]);
  await visitor.place("h8");
  await expect(page.locator(".chat, .chat-button")).toHaveText(["Report"]);
});

test("a player sees that points were voided, and that they are banned", async ({
  server,
  visit,
}) => {
  const visitor = await visit();
  await visitor.register("ana");
  await visitor.beatEasy();
  await expect(visitor.status).toContainText("Counted");

  await server.admin("void-points", "ana");
  await visitor.follow("History");
  await expect(visitor.main).toContainText("the host has withdrawn these points");
  await expect(visitor.page.locator(".figures dd").first()).toHaveText("0");

  await server.admin("ban", "ana");
  await visitor.follow("Log in");
  await visitor.submitLogin("Log in", "ana");
  await expect(visitor.main).toContainText("has banned this account");
});
