// Writes docs/actions.md from the actions' own declarations.
import { writeFileSync } from "node:fs";
import { packageFile } from "../src/store/package-files.ts";
import { actionsPage } from "./actions-page.ts";

writeFileSync(packageFile("docs/actions.md"), actionsPage());
