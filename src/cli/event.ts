import type { Command, OptionValues } from "commander";
import type { EventSpec } from "../cloud/events/events.ts";
import { clientCommand, withAdmin } from "./connection.ts";
import { asNumber } from "./flag-values.ts";
import { printLines } from "./print.ts";

export const event = clientCommand("event")
  .description("make something happen outside the client, and print the ids of what it made")
  .argument("<type>", "such as terminate-instance, force-detach or zone-outage")
  .option("--instance <id>", "the instance")
  .option("--volume <id>", "the volume")
  .option("--zone <name>", "the zone")
  .option("--after <duration>", "this much later on the account's clock (default: now)")
  .option("--count <n>", "attach-network-interface: how many", asNumber)
  .option("--action <terminate|stop>", "spot-interruption: how the instance ends")
  .option("--notice <duration>", "spot-interruption: how long the instance has left")
  .option("--harm <harm>", "zone-outage: what happens to its instances")
  .action(async (type: string, flags: OptionValues, command: Command) => {
    const { instance, volume, zone, after, count, action, notice, harm } = flags;
    const spec = { type, instance, volume, zone, after, count, action, notice, harm } as EventSpec;
    printLines((await withAdmin(command, (admin) => admin.event(spec))).created);
  });
