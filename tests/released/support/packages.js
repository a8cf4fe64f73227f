// The packages that these tests borrow from tests/end-to-end, so as to need no install of their own.
import { createRequire } from "node:module";

const require = createRequire(new URL("../../end-to-end/package.json", import.meta.url));

export const Ajv = require("ajv/dist/2020.js");
export const { WebSocket, WebSocketServer } = require("ws");
