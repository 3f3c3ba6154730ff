import { expect, test } from "vitest";
import { attachStall, noLimitYet, reportedLimit } from "../../examples/incidents/attach-stall.ts";
import { TWO_LETTER_DEVICES, withCluster } from "../../examples/incidents/cluster.ts";
import { deviceNames, F_TO_P } from "../../examples/incidents/device-names.ts";
import { oneName, ownNames, zoneImbalance } from "../../examples/incidents/zone-imbalance.ts";

/** Replays an incident, and checks that no fault had a part in it. */
const replay = (seed, incident, client) =>
  withCluster(seed, async (cluster) => {
    const outcome = await incident(cluster, client);
    expect(await cluster.admin.faults()).toEqual({ faults: [] });
    return outcome;
  });

test("2024: of 27 volumes, 26 attach and one is still attaching an hour later", async () => {
  expect(await replay("attach-stall", attachStall, noLimitYet)).toMatchObject({ attached: 26, attaching: 1 });
  expect(await replay("attach-stall", attachStall, reportedLimit)).toEqual({ limit: 26, attached: 0, attaching: 0 });
});

test("2016: 22 of 43 volumes attach with the names f to p, and all with more names", async () => {
  expect(await replay("device-names", deviceNames, F_TO_P)).toEqual({ attached: 22, of: 43 });
  expect(await replay("device-names", deviceNames, TWO_LETTER_DEVICES)).toEqual({ attached: 43, of: 43 });
});

test("2019: one name for all sets leaves a zone empty, and a name for each does not", async () => {
  expect(await replay("zone-imbalance", zoneImbalance, oneName)).toEqual({ perZone: [50, 0, 75], neverRan: 50 });
  expect(await replay("zone-imbalance", zoneImbalance, ownNames)).toEqual({ perZone: [50, 50, 50], neverRan: 0 });
});
