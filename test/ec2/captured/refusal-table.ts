import { describe, expect } from "vitest";
import { refusal, test } from "../../support/fixtures.ts";

export const DRY_RUN = "DryRunOperation: Request would have succeeded, but DryRun flag is set.";

/**
 * Plays rows of `[action, request, "Code: message"]` from a capture in radkawar/stackd's `testdata/aws/ec2/`.
 * A row may give the code alone. `{name}` stands for the value of that name from `prepare`.
 */
export function refusalTable(capture: string, rows, prepare = async (_cloud) => ({})) {
  describe(capture, () => {
    for (const [action, request, expected] of rows) {
      test(`${action} refuses ${JSON.stringify(request).slice(0, 150)}`, async ({ cloud }) => {
        const values = await prepare(cloud);
        const fill = (text) => text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
        const { code, message } = await refusal(cloud.ec2[action](JSON.parse(fill(JSON.stringify(request)))));
        expect(expected.includes(": ") ? `${code}: ${message}` : code).toBe(fill(expected));
      });
    }
  });
}
