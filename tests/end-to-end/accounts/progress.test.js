// Progress from several devices at once, which may reach different servers.
import assert from "node:assert/strict";
import { test } from "node:test";

import { startServer } from "../support/server.js";

test("a device that reads while others write misses nothing and sees nothing twice", async (t) => {
  const server = await startServer(t);
  const { rest } = await server.register("ana");
  const batches = Array.from({ length: 40 }, (_, index) => [`own ${index}`, `shared ${index % 5}`]);

  const seen = [];
  let cursor = "";
  const catchUp = async () => {
    const page = await rest.get(`/me/progress?cursor=${cursor}`);
    seen.push(...page.entries);
    cursor = page.cursor;
  };

  let unsent = batches.length;
  const sending = Promise.all(
    batches.map((entries) => rest.post("/me/progress", { entries }).finally(() => unsent--)),
  );
  while (unsent > 0) await catchUp();
  await sending;
  await catchUp();

  assert.deepEqual(seen.sort(), [...new Set(batches.flat())].sort());
});
