import { defineConfig } from "vitest/config";

// An install compiles better-sqlite3 where it has no prebuilt binary, and one from git does so twice.
export default defineConfig({
  test: { include: ["test/package/*.spec.ts"], testTimeout: 300_000, hookTimeout: 1_200_000, reporters: ["verbose"] },
});
