// What the client believes of a server, and what it gives to one.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import net from "node:net";
import path from "node:path";
import test from "node:test";

import { temporaryFolder } from "../end-to-end/support/programs.js";
import { startServer } from "../end-to-end/support/server.js";
import { Device } from "./support/device.js";

async function listen(t, listener) {
  await once(listener.listen(0, "127.0.0.1"), "listening");
  t.after(() => listener.close());
  return listener.address().port;
}

function makeCertificate(name) {
  const cwd = temporaryFolder();
  const words = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=test
    -addext subjectAltName=${name} -keyout key.pem -out cert.pem`;
  execFileSync("openssl", words.split(/\s+/), { cwd, stdio: "ignore" });

  const file = path.join(cwd, "cert.pem");
  return { file, cert: readFileSync(file), key: readFileSync(path.join(cwd, "key.pem")) };
}

/** Serves `server` over TLS under /club, as a host's reverse proxy would. */
function proxyTo(server, certificate) {
  const inner = (request) => request.url.replace(/^\/club/, "");
  const proxy = https.createServer(certificate, (request, response) => {
    const { method, headers } = request;
    const forwarded = http.request(server.url + inner(request), { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(forwarded);
  });

  return proxy.on("upgrade", (request, client) => {
    const upstream = net.connect(Number(new URL(server.url).port), "127.0.0.1");
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    upstream.write(`GET ${inner(request)} HTTP/1.1\r\n${headers.join("")}\r\n`);

    client.on("error", () => upstream.destroy());
    upstream.on("error", () => client.destroy());
    client.pipe(upstream).pipe(client);
  });
}

async function mockServer(t, respond) {
  return { url: `http://127.0.0.1:${await listen(t, http.createServer(respond))}` };
}

test("https and wss work under a sub-path, with the certificate and its name checked", async (t) => {
  const server = await startServer(t);

  for (const [name, right, wrong] of [
    ["DNS:localhost", "localhost", "127.0.0.1"],
    ["IP:127.0.0.1", "127.0.0.1", "localhost"],
  ]) {
    const certificate = makeCertificate(name);
    const port = await listen(t, proxyTo(server, certificate));
    const url = `https://${right}:${port}/club`;

    await new Device({ url }).fails(1, /not trusted: self.signed/, "leaderboard");
    await new Device({ url }).fails(1, /not trusted: self.signed/, "online create");

    const device = new Device({ url }, { SSL_CERT_FILE: certificate.file });
    await device.register(`ana${port}`);
    assert.ok((await device.ok("online create")).includes(`${url}/game/`));
    await device.fails(
      1,
      /not trusted: .*mismatch/,
      `leaderboard --server https://${wrong}:${port}`,
    );
  }
});

test("a token goes to no other server, not even by a redirect", async (t) => {
  const heard = [];
  const other = await mockServer(t, (request, response) => {
    heard.push(request.headers.authorization);
    response.writeHead(307, { location: "/elsewhere" }).end();
  });
  const device = new Device(await startServer(t));
  await device.register("ana");

  await device.fails(1, /not logged in/, `token list --server ${other.url}`);
  await device.fails(1, /redirects to \/elsewhere/, `profile ana --server ${other.url}`);
  assert.deepEqual(heard, [undefined]);
});

test("a server's text never reaches the terminal as control sequences", async (t) => {
  const name = "a\x1b]0;title\x07\u009b2J\nb";
  const entry = { rank: 1, name, points: 1, wins: { easy: 0, normal: 0, expert: 0 } };
  const problem = { type: "", title: "", status: 400, code: "new", detail: name };
  const device = new Device(
    await mockServer(t, (request, response) => {
      const isBoard = request.url.includes("leaderboard");
      response
        .writeHead(isBoard ? 200 : 400)
        .end(JSON.stringify(isBoard ? { entries: [entry] } : problem));
    }),
  );

  for (const command of ["leaderboard", "leaderboard --json", "profile ana"]) {
    const { stdout, stderr } = await device.run(command);
    assert.match(stdout + stderr, /title.*2J.+b/);
    assert.doesNotMatch((stdout + stderr).replaceAll("\n", ""), /\p{Cc}/u);
  }
  assert.equal((await device.json("leaderboard --json")).entries[0].name, name);
});

test("something that is not a Sebaris server is called that", async (t) => {
  const device = new Device(await mockServer(t, (_, response) => response.end("<html>")));

  await device.fails(1, /did not answer like a Sebaris server/, "leaderboard");
  await device.fails(1, /did not answer like a Sebaris server/, "online");
});

test("an export holds every page, and what this version does not know", async (t) => {
  const wins = { easy: 0, normal: 0, expert: 0 };
  const profile = { name: "ana", points: 0, wins, guest: false, bot: false, ratings: [] };
  const created = { created_at: "2026-01-01T00:00:00Z" };
  const win = { status: "accepted", points: 10, edition: 1, level: "easy", color: "black" };
  const page = (seed, next) => ({
    profile: { ...profile, ...created },
    tokens: [],
    blocks: [],
    results: [{ ...win, ...created, id: `r${seed}`, seed, moves: [], novelty: true }],
    games: [],
    next,
  });
  const tooSoon = { type: "", title: "", status: 429, code: "rate_limited", detail: "" };

  const answers = [
    [201, { token: "t", name: "ana" }],
    [200, page(1, "1_0")],
    [429, tooSoon],
    [200, page(2, null)],
  ];
  const asked = [];
  const server = await mockServer(t, (request, response) => {
    if (!/sessions|export/.test(request.url)) return response.writeHead(404).end();

    asked.push(request.url);
    const [status, body] = answers.shift();
    response.writeHead(status, { "Retry-After": "1" }).end(JSON.stringify(body));
  });
  const device = new Device(server);
  await device.logIn("ana");

  const results = [1, 2].flatMap((seed) => page(seed).results);
  assert.deepEqual(await device.json("account export"), { ...page(1, null), results });
  assert.equal(asked.at(-1), "/api/v1/me/export?cursor=1_0&protocol=2");
});
