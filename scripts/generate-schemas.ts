// Writes the JSON Schemas of seeds and faults from the zod schemas that check them.
import { writeFileSync } from "node:fs";
import { z } from "zod";
import { faultSchema } from "../src/faults/fault-schema.ts";
import { seedSchema } from "../src/seed/seed-schema.ts";
import { packageFile } from "../src/store/package-files.ts";

for (const [name, schema] of Object.entries({ seed: seedSchema, fault: faultSchema })) {
  writeFileSync(packageFile(`schema/${name}.schema.json`), `${JSON.stringify(z.toJSONSchema(schema), null, 2)}\n`);
}
