import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import axe from 'axe-core';
import type { Browser, BrowserContext, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { build } from 'vite';
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { launchBrowser } from './browser.ts';
import { DATABASES } from './database.ts';
import { serviceOn, type Player, type TestService } from './service.ts';

const CONFIG = fileURLToPath(new URL('../../vite.config.ts', import.meta.url));
/** The browser logs every refusal and every lost connection, and the pages deal with both. */
const DEALT_WITH =
  /^(Failed to load resource: (the server responded with a status of 4\d\d|net::ERR_)|WebSocket connection to .* failed)/;

export const PHONE = { viewport: { width: 375, height: 740 }, isMobile: true, hasTouch: true };

let built: Promise<string> | undefined;

async function buildClient() {
  const outDir = join(inject('scratch'), `web-${process.pid}`);
  await build({ configFile: CONFIG, logLevel: 'error', build: { outDir } });
  return outDir;
}

interface Visit extends BrowserContextOptions {
  /** Who is signed in. */
  as?: Player;
  /** Another origin of the test's own that the page may visit. */
  alsoAt?: string;
}

/**
 * Builds the client from source, serves it, and opens a browser, for the tests of one `describe`.
 * A test fails if any of its pages logs an error, breaks the security policy, or asks another host for anything.
 */
export function webSite(serviceOptions = {}) {
  let browser: Browser;
  const contexts: BrowserContext[] = [];
  const complaints: string[] = [];

  /** A page in a browser profile of its own. Motion is reduced unless that is overridden. */
  async function open(path: string, { as, alsoAt, ...options }: Visit = {}) {
    const origin = options.baseURL ?? site.service.url;
    const player = as && JSON.stringify({ id: as.id, name: as.name, token: as.token });
    const context = await browser.newContext({
      baseURL: origin,
      viewport: { width: 1280, height: 860 },
      reducedMotion: 'reduce',
      storageState: {
        cookies: [],
        origins: player ? [{ origin, localStorage: [{ name: 'umpire:player', value: player }] }] : [],
      },
      ...options,
    });
    contexts.push(context);
    context.on('console', (message) => {
      if (message.type() === 'error' && !DEALT_WITH.test(message.text())) complaints.push(message.text());
    });
    context.on('weberror', (error) => complaints.push(String(error.error().stack)));
    context.on('request', (request) => {
      if (![origin, alsoAt].includes(new URL(request.url()).origin) && !/^(data|blob):/.test(request.url()))
        complaints.push(`asked for ${request.url()}`);
    });
    await context.addInitScript(
      `addEventListener('securitypolicyviolation', (event) => console.error('CSP', event.violatedDirective, event.blockedURI))`,
    );
    const page = await context.newPage();
    await page.goto(path);
    return page;
  }

  const site = { service: undefined as TestService, open };

  beforeAll(async () => {
    site.service = await serviceOn(DATABASES.at(-1), {
      webFolder: await (built ??= buildClient()),
      ...serviceOptions,
    });
    browser = await launchBrowser();
  });

  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(complaints.splice(0)).toEqual([]);
  });

  afterAll(async () => {
    await browser?.close();
    await site.service?.close();
  });

  return site;
}

/** Requires that axe finds nothing serious on the page as it stands, and that it does not scroll sideways. */
export async function expectAccessible(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    `axe.run({ resultTypes: ['violations'], preload: false })`,
  );
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
  expect(serious, page.url()).toEqual([]);
  const width = await page.evaluate('document.documentElement.scrollWidth');
  expect(width, page.url()).toBeLessThanOrEqual(page.viewportSize().width);
}

/** Requires that each is wholly on the screen, with no scrolling. */
export async function expectOnScreen(...parts: Locator[]) {
  for (const part of parts) {
    const { x, y, width, height } = await part.boundingBox();
    const screen = part.page().viewportSize();
    const margins = [x, y, screen.width - x - width, screen.height - y - height];
    expect(Math.round(Math.min(...margins)), String(part)).toBeGreaterThanOrEqual(0);
  }
}
