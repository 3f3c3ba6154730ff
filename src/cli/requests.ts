import type { Command, OptionValues } from "commander";
import { clientCommand, withAdmin } from "./connection.ts";
import { asNumber } from "./flag-values.ts";
import { printJson, printRows } from "./print.ts";

export const requests = clientCommand("requests")
  .description("print the account's requests, oldest first")
  .option("--action <name>", "only this action; takes *")
  .option("--resource <id>", "only those that named or made this resource")
  .option("--last <n>", "look only at this many of the latest requests", asNumber)
  .option("--json", "print JSON")
  .action(async ({ action, resource, last, json }: OptionValues, command: Command) => {
    const all = await withAdmin(command, async (admin) => {
      const pages = [];
      let after: number | undefined;
      do {
        const page = await admin.requests({ action, resource, last, after });
        pages.push(page.requests);
        after = page.next;
      } while (after !== undefined);
      return pages.flat();
    });
    if (json) return printJson({ requests: all });
    printRows(
      all.map((it) => [
        it.at,
        it.action,
        it.status,
        it.errorCode ?? "-",
        it.faults.join() || "-",
        JSON.stringify(it.params),
      ]),
    );
  });
