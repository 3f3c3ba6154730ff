// Writes the JSON Schemas of seeds and faults from the zod schemas that check them, to schema/ or the given folder.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { faultSchema } from "../src/faults/fault-schema.ts";
import { seedSchema } from "../src/seed/seed-schema.ts";
import { packageFile } from "../src/store/package-files.ts";

const folder = process.argv[2] ?? packageFile("schema");
for (const [name, schema] of Object.entries({ seed: seedSchema, fault: faultSchema })) {
  writeFileSync(join(folder, `${name}.schema.json`), `${JSON.stringify(z.toJSONSchema(schema), null, 2)}\n`);
}
