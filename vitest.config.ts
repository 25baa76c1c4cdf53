import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const root = fileURLToPath(new URL(".", import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^ordinalia$/, replacement: `${root}src/index.ts` },
      { find: /^ordinalia\/(\w+)$/, replacement: `${root}src/$1.ts` },
    ],
  },
  test: {
    include: ["packages/**/*.test.ts", "test/*.test.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    isolate: false,
    maxWorkers: 2,
  },
});
