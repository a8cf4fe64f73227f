// A reverse proxy that puts the server under a path, as a host's nginx would.
import { once } from "node:events";
import http from "node:http";
import net from "node:net";

/** `replaced` maps a path below the prefix to a script that is served in place of the server's. */
async function startProxy(server, prefix) {
  const [host, port] = server.address.split(":");
  const replaced = new Map();
  const below = (url) => url.slice(prefix.length - 1);

  const proxy = http.createServer((request, response) => {
    const { url, method, headers } = request;
    if (!url.startsWith(prefix)) return response.writeHead(502).end();

    const script = replaced.get(below(url).replace(/\?.*/, ""));
    if (script) return response.writeHead(200, { "content-type": "text/javascript" }).end(script);

    const onward = http.request({ host, port, method, headers, path: below(url) }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(onward.on("error", () => response.destroy()));
  });

  proxy.on("upgrade", ({ url, headers }, client) => {
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const onward = net.connect(port, host).on("error", () => client.destroy());
    onward.write(`GET ${below(url)} HTTP/1.1\r\n${lines.join("")}\r\n`);
    client.on("error", () => onward.destroy());
    client.pipe(onward).pipe(client);
  });

  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  return { root: `http://127.0.0.1:${proxy.address().port}${prefix}`, replaced };
}

/** Starts the server again, behind a proxy. */
export async function proxied(server) {
  const proxy = await startProxy(server, "/gomoku/");
  await server.stop();
  await server.start({ samePort: true, flags: { "public-url": proxy.root } });
  return proxy;
}
