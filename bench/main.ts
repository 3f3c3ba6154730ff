// `npm run bench [peers|scale|start]` prints the tables of docs/performance.md.
import { cpus } from "node:os";
import { comparePeers } from "./peers.ts";
import { compareSizes } from "./scale.ts";
import { measureStartUp } from "./start-up.ts";

const parts = { peers: comparePeers, scale: compareSizes, start: measureStartUp };
const asked = process.argv.slice(2);
if (asked.some((name) => !(name in parts))) throw new Error(`The parts are ${Object.keys(parts).join(", ")}`);

console.log(`Node.js ${process.versions.node} on ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const [name, part] of Object.entries(parts)) if (asked.length === 0 || asked.includes(name)) await part();
