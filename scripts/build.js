// Builds dist/: the library, the vitest fixture, the command and the dashboard.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { parse } from "node:path";
import { build } from "esbuild";

/** For a bundled package, whose own files carry no licence comment that the bundle could keep. */
const licenceOf = (name) => `/*! Includes ${name}.\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}*/`;

// Node takes about a millisecond for each module that it loads, so what `serve` needs at once is bundled.
const BUNDLED = ["zod", "commander"];
const { dependencies, peerDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
rmSync("dist/chunks", { recursive: true, force: true });
await build({
  entryPoints: ["src/index.ts", "src/vitest.ts", "src/cli/main.ts"],
  outdir: "dist",
  outbase: "src",
  // Two folders down, as in src/, since that is how the code finds the package's other files.
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  minifySyntax: true,
  format: "esm",
  platform: "node",
  target: "node20",
  external: Object.keys({ ...dependencies, ...peerDependencies }),
  // Commander is CommonJS, and requires Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  logLevel: "warning",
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
