import { NOT_MODELLED } from "../../cloud/aws-error.ts";
import { groupBy } from "./group-by.ts";
import { requestLine } from "./requests.ts";
import type { Rule } from "./rule.ts";

export const unsupportedCall: Rule = {
  name: "unsupported-call",
  remedy:
    "This refusal is ec2sim's, not AWS's, so what the client did next proves nothing. Avoid the call in this test, or add it to ec2sim.",
  find(_, requests) {
    const refused = requests.filter((entry) => entry.errorMessage?.startsWith(NOT_MODELLED));
    return [...groupBy(refused, (entry) => entry.errorMessage ?? "")].map(([message, entries]) => ({
      message: `${message} The client asked for it ${entries.length === 1 ? "once" : `${entries.length} times`}.`,
      resources: [],
      evidence: entries.map(requestLine),
    }));
  },
};
