import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Mercurius requires graphql as CommonJS, and two copies of it refuse each other's types.
  resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 180_000 },
});
