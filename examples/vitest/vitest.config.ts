import { defineConfig } from "vitest/config";

// The fixture needs no settings. This file only keeps vitest from finding the repository's own.
export default defineConfig({});
