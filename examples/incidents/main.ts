// Replays three incidents, each with the client logic of its day and then with the remedy: `npm run incidents`.
import { attachStall, noLimitYet, reportedLimit } from "./attach-stall.ts";
import { TWO_LETTER_DEVICES, withCluster } from "./cluster.ts";
import { deviceNames, F_TO_P } from "./device-names.ts";
import { oneName, ownNames, zoneImbalance } from "./zone-imbalance.ts";

const report = (client: string, outcome: string) => console.log(`  ${client.padEnd(36)}${outcome}`);

console.log("attach-stall (2024): a pod with 27 volumes on a new m6i.large");
for (const [client, limitOf] of [
  ["the limit is not known yet", noLimitYet],
  ["the scheduler waits for the limit", reportedLimit],
] as const) {
  const { limit, attached, attaching } = await withCluster("attach-stall", (it) => attachStall(it, limitOf));
  const placed = limit === Infinity ? "" : `room for ${limit}, so the pod is not placed; `;
  report(client, `${placed}${attached} attached and ${attaching} still attaching an hour later`);
}

console.log("device-names (2016): 43 pods with a volume each on two m4 nodes");
for (const [client, devices] of [
  ["names f to p", F_TO_P],
  ["two-letter names", TWO_LETTER_DEVICES],
] as const) {
  const { attached, of } = await withCluster("device-names", (it) => deviceNames(it, devices));
  report(client, `${attached} of ${of} attached`);
}

console.log("zone-imbalance (2019): 75 StatefulSets of two pods in three zones");
for (const [client, nameOf] of [
  ["every set is named web0", oneName],
  ["sets are named web0 to web74", ownNames],
] as const) {
  const { perZone, neverRan } = await withCluster("zone-imbalance", (it) => zoneImbalance(it, nameOf));
  report(client, `${perZone.join("/")} volumes in zones a/b/c; ${neverRan} pods never ran`);
}
