import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { verify } from '../../../src/rulesets/verify.ts';
import { GOLDEN, goldenPath } from '../../golden/records.ts';
import { CHROMIUM, launchBrowser } from '../../support/browser.ts';
import { eventOf, forged } from './forge.ts';

async function bundled() {
  const entry = fileURLToPath(new URL('../../../src/rulesets/verify.ts', import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, name: 'umpire', formats: ['iife'] } },
  });
  return output[0].code;
}

test.skipIf(!CHROMIUM)('the verifier, bundled for a browser, gives the same reports as in Node', async () => {
  const forgery = forged('countdown-1/original', (events) => (eventOf(events, 'die-rolled').data.face ^= 3));
  const files = [
    ...GOLDEN.map((name) => readFileSync(goldenPath(name))),
    Buffer.from(`\uFEFF${JSON.stringify(forgery)}`, 'utf16le'),
  ];
  const content = await bundled();
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content });
    const reports = await page.evaluate(
      (encoded) =>
        encoded.map((file) =>
          globalThis.umpire.verify(Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0))),
        ),
      files.map((file) => file.toString('base64')),
    );
    expect(reports).toEqual(files.map((file) => verify(file)));
    expect(reports.map(({ verdict }) => verdict)).toEqual([...GOLDEN.map(() => 'sound'), 'unsound']);
  } finally {
    await browser.close();
  }
});
