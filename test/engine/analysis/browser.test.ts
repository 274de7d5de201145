import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { expect, test } from 'vitest';
import * as rules from '../../../src/rulesets/rules.ts';
import { CHROMIUM, launchBrowser } from '../../support/browser.ts';

const entry = fileURLToPath(new URL('../../../src/rulesets/rules.ts', import.meta.url));

function play({ fromScenario, seeded }, scenario: unknown) {
  const random = seeded('browser');
  let position = fromScenario(scenario);
  while (!position.result) position = position.play(position.ask('random', { random }), { random });
  return position.state;
}

test.skipIf(!CHROMIUM)(
  'the rules bundle with nothing of the server, and play the same game in a browser',
  async () => {
    const [{ output }] = await build({
      configFile: false,
      logLevel: 'error',
      build: { write: false, lib: { entry, name: 'rules', formats: ['iife'] } },
    });
    const [{ code, moduleIds }] = output;
    expect(moduleIds.filter((id) => /\/src\/(?:app|api|store|cli|competitions)\/|node:/.test(id))).toEqual(
      [],
    );
    const scenario = JSON.parse(readFileSync('scenarios/orchard-farm.json', 'utf8'));
    const browser = await launchBrowser();
    try {
      const page = await browser.newPage();
      await page.addScriptTag({ content: code });
      expect(await page.evaluate(`(${play})(rules, ${JSON.stringify(scenario)})`)).toEqual(
        play(rules, scenario),
      );
    } finally {
      await browser.close();
    }
  },
);
