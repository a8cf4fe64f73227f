// What is shown of players' online games: in History, on a profile and on the rating boards.
import { BLACK_WINS, seat } from "../../../tests/end-to-end/support/table.js";
import { expect, test } from "../support/fixtures.js";

async function beat(winner, loser, terms) {
  const table = await seat(winner, loser, terms);
  await table.play(BLACK_WINS);
  await table.ended();
}

test("a guest's online games are in History, and not in the next player's", async ({
  server,
  visit,
}) => {
  const ben = await server.account("ben");
  const { game } = await ben.ok("create", { color: "black" });
  const visitor = await visit("help");
  await visitor.join(`game/${game}`);
  await ben.ok("move", { game, ply: 0, at: "h8" });
  await visitor.place("i9");
  await ben.next("moved", { game, ply: 1 });
  await ben.ok("resign", { game });

  await visitor.follow("History");
  const rows = visitor.card("Online games").getByRole("link");
  await expect(rows).toHaveText([/^ben – Guest .*Won$/]);
  await rows.click();
  await expect(visitor.status).toContainText("You win");

  await server.register("cora");
  await visitor.logIn("cora");
  await visitor.follow("History");
  await expect(visitor.main).toContainText("No online games yet");
});

test("a profile has a graph, a head-to-head score and filters", async ({ server, visit }) => {
  const [ana, ben, cora] = await Promise.all(
    ["ana", "ben", "cora"].map((it) => server.account(it)),
  );
  await beat(ana, ben, { rated: true });
  await beat(ben, ana, { rated: true });
  await beat(ana, ben, { rated: true, rule: "renju" });
  await beat(ana, cora, {});
  const [first, last] = (await ana.rest.get("/players/ana/ratings?rule=freestyle")).ratings;

  const visitor = await visit("player/ana");
  const { page, main } = visitor;
  await visitor.logIn("ben");
  const games = visitor.card("Online games").getByRole("link");
  await expect(
    main.getByRole("img", { name: `from ${first.rating} to ${last.rating}` }),
  ).toBeVisible();
  await expect(main).toContainText("ana against ben: 2 won, 1 lost, 0 drawn");
  await expect(games).toHaveCount(4);

  await visitor.press("Show these games");
  await expect(games).toHaveCount(3);
  await page.getByLabel("Result").selectOption("Won");
  await page.getByRole("combobox", { name: "Rule" }).selectOption("Freestyle");
  await page.reload();
  await expect(games).toHaveText([/^ana – ben.*Freestyle · Rated.*Won$/]);

  await page.getByLabel("Kind").selectOption("Casual");
  await expect(main).toContainText("No game matches");
  await page.getByLabel("Opponent").fill("cora");
  await page.keyboard.press("Enter");
  await expect(games).toHaveText([/^ana – cora/]);
  await expect(main).toContainText("ana against cora: 1 won");
});

test("the rating board shows provisional players on request, and bots apart", async ({
  server,
  visit,
}) => {
  const robo = await server.player((await server.register("robo", { bot: true })).token);
  await beat(await server.account("ana"), robo, { rated: true });

  const visitor = await visit("leaderboard?board=rating");
  const rows = visitor.main.locator("tbody tr");
  await expect(visitor.main).toContainText("Nobody is on this board yet");
  await visitor.page.getByRole("switch", { name: "Show provisional" }).check();
  await expect(rows).toHaveText([/^1ana\d+\?$/]);

  await visitor.follow("Bots");
  await expect(rows).toHaveText([/^1robo\d+\?$/]);
  await visitor.follow("robo");
  await expect(visitor.main).toContainText("This account is a bot");
});
