import { describe, expect, onTestFinished, test } from 'vitest';
import { CHROMIUM } from '../support/browser.ts';
import { soon } from '../support/competition.ts';
import { BOTH_SEATS, gameOf, ok } from '../support/games.ts';
import { startPushService } from '../support/push.ts';
import { expectAccessible, PHONE, webSite } from '../support/web.ts';
import { button, confirm } from './table.ts';

/** Runs in the page. The browser would subscribe with its maker's push service, so it is given the test's own. */
function subscribeWith(json) {
  const subscription = {
    endpoint: json.endpoint,
    toJSON: () => json,
    unsubscribe: async () => localStorage.removeItem('subscribed-with'),
  };
  PushManager.prototype.getSubscription = async () =>
    localStorage.getItem('subscribed-with') ? subscription : null;
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.setItem('subscribed-with', applicationServerKey);
    return subscription;
  };
}

describe.skipIf(!CHROMIUM)('notifications, in a browser', () => {
  const site = webSite({ allowPrivateWebhooks: true });

  test('a player turns them on, is shown an invitation, and ends them by signing out', async () => {
    const [ann, bob] = [await site.service.signUp('Ann'), await site.service.signUp('Bob')];
    const { subscription, received, close } = await startPushService();
    onTestFinished(close);
    const page = await site.open('/rules', { as: bob, permissions: ['notifications'], ...PHONE });
    await page.addInitScript(subscribeWith, subscription);
    await page.goto('/games');
    const subscribedWith = () => page.evaluate(() => localStorage.getItem('subscribed-with'));
    const stored = () => site.service.app.database.prisma.pushSubscription.count();
    const shown = () =>
      page.evaluate(async () =>
        (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title, body, tag }) => [
          title,
          body,
          tag,
        ]),
      );

    await button(page, 'Turn on notifications').tap();
    await button(page, 'Turn off notifications').tap();
    await page.getByText('They are off in this browser.').waitFor();
    expect([await stored(), await subscribedWith()]).toEqual([0, null]);
    await button(page, 'Turn on notifications').tap();
    await button(page, 'Turn off notifications').waitFor();
    expect(await subscribedWith()).toBe((await ok(bob.get('/v1/push-key'))).publicKey);
    await page.goto('/account');
    await page.getByText('They are on in this browser').waitFor();
    await expectAccessible(page);

    const game = await gameOf(ann, { seats: [BOTH_SEATS[0], { side: 'blue', player: bob.id }] });
    await soon(async () => received).toHaveLength(1);
    const devtools = await page.context().newCDPSession(page);
    const registered = new Promise((resolve) =>
      devtools.on(
        'ServiceWorker.workerRegistrationUpdated',
        ({ registrations: [first] }) => first && resolve(first),
      ),
    );
    await devtools.send('ServiceWorker.enable');
    await devtools.send('ServiceWorker.deliverPushMessage', {
      origin: site.service.url,
      registrationId: (await registered).registrationId,
      data: JSON.stringify(received[0].message),
    });
    await soon(shown).toEqual([
      ['You are invited to a game', 'You are invited to play Duel against Ann.', `/games/${game.id}`],
    ]);

    const { errors, data } = await devtools.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    const { display, icons } = JSON.parse(data);
    expect(display).toBe('standalone');
    for (const { src, sizes } of icons) {
      const png = await (await page.request.get(src)).body();
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    }

    await confirm(page, 'Sign out');
    await soon(async () => [await stored(), await subscribedWith(), await shown()]).toEqual([0, null, []]);
  });
});
