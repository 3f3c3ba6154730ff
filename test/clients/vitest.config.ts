import { defineConfig } from "vitest/config";
import base from "../../vitest.config.ts";

// Real clients spend most of their time in their own sleeps, so many can run at once.
export default defineConfig({
  resolve: base.resolve,
  test: {
    ...base.test,
    include: ["test/clients/**/*.test.ts"],
    exclude: [],
    maxWorkers: 3,
    testTimeout: 300_000,
    hookTimeout: 1_200_000,
    reporters: ["verbose"],
  },
});
