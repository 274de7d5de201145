import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { suites } from './test/support/suites.ts';

export default defineConfig({
  // Mercurius requires graphql as CommonJS, and two copies of it refuse each other's types.
  resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
  test: {
    testTimeout: 120_000,
    hookTimeout: 180_000,
    // The default leaves a core idle, which on two cores is half the machine.
    maxWorkers: Math.min(availableParallelism(), 6),
    globalSetup: 'test/support/scratch.ts',
    // Loading the service and compiling PGlite take seconds, so files share a process unless they mock a module.
    projects: Object.entries(suites()).map(([name, include]) => ({
      extends: true,
      test: { name, include, isolate: name === 'mocking' },
    })),
  },
});
