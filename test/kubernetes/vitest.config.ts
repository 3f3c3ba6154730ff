import { defineConfig } from "vitest/config";
import base from "../../vitest.config.ts";

// Each test starts a cluster of its own, and one is enough for a small machine.
export default defineConfig({
  resolve: base.resolve,
  test: {
    ...base.test,
    include: ["test/kubernetes/**/*.test.ts"],
    exclude: [],
    fileParallelism: false,
    testTimeout: 600_000,
    hookTimeout: 1_800_000,
    expect: { poll: { timeout: 240_000, interval: 500 } },
    reporters: ["verbose"],
  },
});
