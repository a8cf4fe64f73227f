// Usage: node write-typescript.js DESCRIBE_PROTOCOL
import { writeFileSync } from "node:fs";

import { protocolFrom } from "./protocol.js";
import { MESSAGES_FILE, typescriptOf } from "./typescript.js";

writeFileSync(MESSAGES_FILE, await typescriptOf(protocolFrom(process.argv[2])));
