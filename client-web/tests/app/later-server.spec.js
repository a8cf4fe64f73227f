// The app before a later server, which sends what this version does not know.
import { seatAccounts } from "../../../tests/end-to-end/support/table.js";
import { expect, test } from "../support/fixtures.js";

const LATER = [{ opening: "yamaguchi" }, { phase: "ponder" }, { clock: { moons: 2 } }];

test.use({ flags: { "first-move-wait-s": 600 } });

/** The entries, after copies of them that only a later app could show. */
const amongLater = (entries) => [
  ...LATER.flatMap((later) => entries.map((entry) => ({ ...entry, ...later }))),
  ...entries,
];

/** Opens `path`, where each event from the server arrives as the events that `change` gives. */
async function visitWithEvents(visit, path, change) {
  const visitor = await visit("help");
  await visitor.page.routeWebSocket(/\/ws\?protocol=2$/, (app) => {
    app.connectToServer().onMessage((text) => {
      for (const event of change(JSON.parse(text))) app.send(JSON.stringify(event));
    });
  });
  await visitor.go(path);
  return visitor;
}

test("the lobby shows the seeks and games that the app knows", async ({ server, visit }) => {
  await seatAccounts(server);
  await (await server.account("chen")).ok("seek", {});
  let seeksSent = 0;

  const visitor = await visitWithEvents(visit, "lobby", (event) => {
    if (event.type !== "lobby") return [event];

    const later = { ...event, seeks: amongLater(event.seeks), games: amongLater(event.games) };
    seeksSent = later.seeks.length;
    return [{ type: "fireworks", game: "none" }, later];
  });

  await expect(visitor.card("Waiting for a game").locator("li")).toHaveText([/chen/]);
  await expect(visitor.card("Games in progress").locator("li")).toHaveText([/ana.*ben/]);
  expect(seeksSent).toBe(4);
});

test("a player's page shows the games that the app knows", async ({ server, visit }) => {
  await seatAccounts(server);
  const visitor = await visit("help", { isRouted: true });
  const asked = [];
  await visitor.page.route("**/players/ana/games?*", async (route) => {
    asked.push(new URL(route.request().url()).searchParams.get("protocol"));
    const page = await (await route.fetch()).json();
    await route.fulfill({ json: { ...page, games: amongLater(page.games) } });
  });

  await visitor.go("player/ana");

  await expect(visitor.main.locator("a[href*='game/']")).toHaveCount(1);
  expect(asked).toEqual(["2"]);
});

test("a game goes on past an event of an unknown type", async ({ server, visit }) => {
  const table = await seatAccounts(server);
  const visitor = await visitWithEvents(visit, `game/${table.game}`, (event) =>
    event.type === "moved" ? [{ ...event, type: "whistled", at: "a1" }, event] : [event],
  );
  await expect(visitor.main).toContainText("ana");

  await table.play("h8 i9");

  await expect.poll(() => visitor.moves()).toEqual(["h8", "i9"]);
});

test("a game that the app cannot show says so", async ({ server, visit }) => {
  const { game } = await seatAccounts(server);

  const visitor = await visitWithEvents(visit, `game/${game}`, (event) => [
    event.type === "state" ? { ...event, opening: "yamaguchi" } : event,
  ]);

  await expect(visitor.main).toContainText("This game needs a newer version of the app");
});
