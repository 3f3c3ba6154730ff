import type { Command } from "commander";
import { AdminError } from "../admin/client.ts";
import { milliseconds } from "../input/duration.ts";
import { InputError } from "../input/input-error.ts";
import { clientCommand, withAdmin } from "./connection.ts";
import { asNumber } from "./flag-values.ts";

/** `fetch` gives up on an answer after five minutes, so a longer wait is several requests. */
const LONGEST_REQUEST = 240_000;

export const wait = clientCommand("wait")
  .description("wait until a resource has a state, or a fault has fired")
  .argument("<id>", "a resource or a fault")
  .argument("[state]", "the resource's or its attachment's, or deleted")
  .option("--hits <n>", "how often the fault must have fired (default: 1)", asNumber)
  .option("--timeout <duration>", "give up after this much wall time", "30s")
  .action(
    (
      id: string,
      state: string | undefined,
      { hits, timeout }: { hits?: number; timeout: string },
      command: Command,
    ) => {
      const isFault = id.startsWith("fault-");
      if (isFault ? state !== undefined : state === undefined || hits !== undefined) {
        throw new InputError("expected a resource with a state, or a fault with --hits");
      }
      if (Number.isNaN(milliseconds(timeout))) throw new InputError("--timeout: expected a duration such as 90s");
      const condition = isFault ? { fault: id, hits } : { resource: id, state };
      return withAdmin(command, async (admin) => {
        for (let left = milliseconds(timeout); ; left -= LONGEST_REQUEST) {
          try {
            return void (await admin.wait({ ...condition, timeout: `${Math.min(left, LONGEST_REQUEST)}ms` }));
          } catch (error) {
            if (!(error instanceof AdminError && error.code === "timeout")) throw error;
            if (left <= LONGEST_REQUEST) throw new InputError(error.message.replace(/^after \w+/, `after ${timeout}`));
          }
        }
      });
    },
  );
