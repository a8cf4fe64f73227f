// nginx and Caddy on a loopback port, set up with the very lines of docs/hosting.md.
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import net from "node:net";
import path from "node:path";

import { eventually } from "../../../tests/end-to-end/support/patience.js";
import { Program, temporaryFolder } from "../../../tests/end-to-end/support/programs.js";
import { findProgram } from "./system.js";

export const DOCUMENTED_PATH = "/gomoku/";

/** The first block in `language` that forwards to the server, made to forward to this one. */
function snippet(language, server) {
  const manual = readFileSync(new URL("../../../docs/hosting.md", import.meta.url), "utf8");
  const [, lines] = new RegExp(`\`\`\`${language}\n([^\`]*127.0.0.1:8080[^\`]*)`).exec(manual);
  return lines.replaceAll("127.0.0.1:8080", server.address);
}

function nginx({ server, prefix, port, folder }) {
  const buffers = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  const config = `
    daemon off;
    master_process off;
    pid nginx.pid;
    events {}
    http {
      access_log off;
      ${buffers.map((name) => `${name}_temp_path ${name};`).join("\n")}
      server {
        listen 127.0.0.1:${port};
        ${snippet("nginx", server).replaceAll(DOCUMENTED_PATH, prefix)}
      }
    }`;
  return { config, args: ["-p", folder, "-e", "stderr", "-c"] };
}

function caddy({ server, prefix, port }) {
  const [, site] = /^example\.org \{(.*)\}\s*$/s.exec(snippet("caddyfile", server));
  const config = `
    {
      admin off
      auto_https off
    }
    http://:${port} {
      bind 127.0.0.1
      ${prefix === DOCUMENTED_PATH ? site : /reverse_proxy .*/.exec(site)[0]}
    }`;
  return { config, args: ["run", "--adapter", "caddyfile", "--config"] };
}

export const PROXIES = { nginx, caddy };

/** Neither proxy can choose a port and tell it. */
export async function freePort() {
  const probe = net.createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Runs `use` with the proxy `name` before `server`, at `prefix` on `port`. */
export async function behindProxy(name, { server, prefix, port }, use) {
  const folder = temporaryFolder();
  const file = path.join(folder, "config");
  const { config, args } = PROXIES[name]({ server, prefix, port, folder });
  writeFileSync(file, config);

  const env = { HOME: folder, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder };
  const proxy = new Program(findProgram([name]), [...args, file], { env });
  try {
    await eventually(`${name} to reach the server`, async () => {
      if (proxy.hasExited) throw new Error(`${name} ended:\n${proxy.stderr}`);
      return (await fetch(`http://127.0.0.1:${port}${prefix}healthz`).catch(() => null))?.ok;
    });
    await use();
  } finally {
    proxy.signal("SIGKILL");
    await proxy.exit();
  }
}
