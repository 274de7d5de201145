import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { CHROMIUM } from '../support/browser.ts';
import { webSite } from '../support/web.ts';

const MOST_BYTES = 126_000;

describe.skipIf(!CHROMIUM)('the first page', () => {
  const site = webSite();

  test('loads at most 126 kB of gzipped HTML, scripts and styles', async () => {
    const page = await site.open('/');
    await page.getByRole('heading', { level: 1 }).waitFor();
    const fetched = await page.evaluate<string[]>(
      `performance.getEntriesByType('resource').map(({ name }) => name)`,
    );
    const files = [site.service.url, ...fetched.filter((url) => /\.(js|css)$/.test(url))];
    const sizes = await Promise.all(
      files.map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length),
    );
    expect(files.length).toBeGreaterThan(2);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(MOST_BYTES);
  });

  test('left open across an upgrade, is loaded afresh when it needs a file that has gone', async () => {
    const page = await site.open('/');
    await page.getByRole('heading', { level: 1 }).waitFor();
    // Until it is loaded again, the page is of a build that the service no longer has.
    await page.evaluate(
      `document.querySelector('script[type=module]').setAttribute('src', '/assets/old.js')`,
    );
    let isOld = true;
    page.on('request', (request) => (isOld &&= !request.isNavigationRequest()));
    await page.route('**/assets/*', (route) => (isOld ? route.fulfill({ status: 404 }) : route.continue()));
    await page.getByRole('link', { name: 'Workshop', exact: true }).click();
    await page.getByRole('heading', { level: 1, name: /workshop/i }).waitFor();
    expect(isOld).toBe(false);
  });

  test('says so when a page cannot be fetched for any other reason', async () => {
    const page = await site.open('/');
    await page.route('**/assets/*', (route) => route.abort());
    await page.getByRole('link', { name: 'Workshop', exact: true }).click();
    expect(await page.getByRole('alert').innerText()).toMatch(/^The workshop could not be loaded\. Check/);
  });
});
