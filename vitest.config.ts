import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { importFromBuild } from './test/support/build.ts';
import { SHORT_LIVED } from './test/support/run.ts';
import { suites } from './test/support/suites.ts';

export default defineConfig({
  test: {
    // The default leaves a core idle, which on two cores is half the machine.
    maxWorkers: Math.min(availableParallelism(), 6),
    globalSetup: 'test/support/scratch.ts',
    // Vitest cannot see which tests import what from the build.
    forceRerunTriggers: ['**/src/**', '**/prisma/**', '**/package.json', '**/vitest.config.ts'],
    projects: Object.entries(suites()).map(([name, include]) => ({
      // Only a module that Vitest loads from source can be mocked.
      plugins: name === 'mocking' ? [] : [importFromBuild],
      // Mercurius requires graphql as CommonJS, and two copies of it refuse each other's types.
      resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
      test: {
        name,
        include,
        setupFiles: 'test/support/seeded-deals.ts',
        testTimeout: 120_000,
        hookTimeout: 180_000,
        // Loading the service and compiling PGlite take seconds, so files share a process unless they mock a module.
        isolate: name === 'mocking',
        execArgv: name === 'mocking' ? [SHORT_LIVED] : ['--max-semi-space-size=64'],
        server: { deps: { external: [/\/umpire-tests-\w+\/dist\//] } },
      },
    })),
  },
});
