// Compiles the server into dist/, and bundles the dashboard into dist/dashboard/.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parse } from "node:path";
import { build } from "esbuild";

const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
const { status } = spawnSync(process.execPath, [tsc, "-p", "tsconfig.build.json"], { stdio: "inherit" });
if (status !== 0) process.exit(status ?? 1);

await build({
  entryPoints: ["main.tsx", "style.css", "index.html", "icon.svg"].map((file) => `src/dashboard/${file}`),
  outdir: "dist/dashboard",
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2023",
  loader: { ".html": "copy", ".svg": "copy" },
  external: ["/_admin/*"],
  define: { SEEDS: JSON.stringify(readdirSync("seeds").map((file) => parse(file).name)) },
  // Preact's own files carry no licence comment that the bundle could keep.
  banner: { js: `/*! Includes Preact.\n\n${readFileSync("node_modules/preact/LICENSE", "utf8")}*/` },
  logLevel: "warning",
});
