#!/usr/bin/env node
// The build copies this to dist/cli/main.js. It runs the bundled command from the bytecode that the build kept, since
// compiling takes a quarter of a start. Without that file, or under another version of Node, V8 compiles as usual.
const { existsSync, readFileSync, writeFileSync } = require("node:fs");
const { wrap } = require("node:module");
const { join } = require("node:path");
const { Script } = require("node:vm");

const filename = join(__dirname, "bundle.js");
const cache = join(__dirname, "bundle.cache");
const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
const script = new Script(wrap(readFileSync(filename, "utf8")), { filename, cachedData });
if (process.env.EC2SIM_BUILDING) process.on("exit", () => writeFileSync(cache, script.createCachedData()));
script.runInThisContext()(exports, require, module, filename, __dirname);
