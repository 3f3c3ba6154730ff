import { fileURLToPath } from "node:url";

/** The path of a file that ships beside the code, such as `schema/migrations` or `seeds`. */
export function packageFile(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}
