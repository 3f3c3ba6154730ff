// Builds dist/: the library, the vitest fixture, the command and the dashboard.
import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { parse } from "node:path";
import { build } from "esbuild";

/** For a bundled package, whose own files carry no licence comment that the bundle could keep. */
const licenceOf = (name) => `/*! Includes ${name}.\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}*/`;

// Node takes about a millisecond for each module that it loads, so what `serve` needs at once is bundled.
const BUNDLED = ["zod", "commander"];
const { dependencies, peerDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const forNode = {
  bundle: true,
  minifySyntax: true,
  platform: "node",
  target: "node20",
  external: Object.keys({ ...dependencies, ...peerDependencies }),
  logLevel: "warning",
};

rmSync("dist/chunks", { recursive: true, force: true });
await build({
  ...forNode,
  entryPoints: ["src/index.ts", "src/vitest.ts"],
  outdir: "dist",
  // Two folders down, as in src/, since that is how the code finds the package's other files.
  chunkNames: "chunks/[name]-[hash]",
  splitting: true,
  format: "esm",
});

// The command is one CommonJS file, since only for such can Node 20 keep bytecode.
rmSync("dist/cli/bundle.cache", { force: true });
await build({
  ...forNode,
  entryPoints: ["src/cli/main.ts"],
  outfile: "dist/cli/bundle.js",
  format: "cjs",
  minifyWhitespace: true,
  lineLimit: 200,
  supported: { "dynamic-import": false },
  define: { "import.meta.url": "importMetaUrl" },
  banner: { js: '"use strict"; const importMetaUrl = require("node:url").pathToFileURL(__filename);' },
});
writeFileSync("dist/cli/package.json", '{ "type": "commonjs" }\n');
copyFileSync("scripts/launcher.cjs", "dist/cli/main.js");
chmodSync("dist/cli/main.js", 0o755);
// This loads all that `serve` needs, and listens nowhere.
execFileSync(process.execPath, ["dist/cli/main.js", "serve", "--help"], {
  env: { ...process.env, EC2SIM_BUILDING: "1" },
});
writeFileSync("dist/LICENSES.txt", BUNDLED.map(licenceOf).join("\n\n"));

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
  banner: { js: licenceOf("preact") },
  logLevel: "warning",
});
