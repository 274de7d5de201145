import { useEffect } from 'preact/hooks';
import type { Client } from '../../client/index.ts';
import { collect } from '../parts/list.ts';

/** False on a page that is not secure, and on iOS until the page is on the home screen. */
export function pushWorks(): boolean {
  return 'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;
}

async function browserSubscription(): Promise<PushSubscription | null | undefined> {
  return (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
}

/** The service's id for this browser's subscription. Null unless both of them have it. */
export async function findSubscriptionId(api: Client): Promise<string | null> {
  const own = pushWorks() && (await browserSubscription());
  if (!own) return null;
  const known = await collect(api.all('pushSubscriptions'));
  return known.find(({ endpoint }) => endpoint === own.endpoint)?.id ?? null;
}

async function unsubscribeBrowser(): Promise<void> {
  await (await browserSubscription())?.unsubscribe();
}

function noPushService(cause: unknown): never {
  throw new Error('This browser could not reach its push service. A private window may have none.', {
    cause,
  });
}

/** Call it straight from a click, or Safari does not ask for permission. */
export async function turnOnPush(api: Client): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted')
    throw new Error(
      "Notifications are not allowed for this site. Allow them in the browser's settings, and try again.",
    );
  await navigator.serviceWorker.register('/service-worker.js');
  const [{ pushManager }, { publicKey }] = await Promise.all([navigator.serviceWorker.ready, api.pushKey()]);
  // One that is left over may be for another key, or gone from the push service.
  await unsubscribeBrowser();
  const subscription = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey: publicKey })
    .catch(noPushService);
  const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
  await api.createPushSubscription({ endpoint: subscription.endpoint, keys: { p256dh, auth } });
}

export async function turnOffPush(api: Client, subscriptionId: string): Promise<void> {
  await api.deletePushSubscription({ subscriptionId });
  await unsubscribeBrowser();
}

async function forgetPlayer(): Promise<void> {
  const shown = await (await navigator.serviceWorker.getRegistration())?.getNotifications();
  for (const notification of shown ?? []) notification.close();
  await unsubscribeBrowser();
}

/**
 * Ends this browser's notifications when it gives up a token. The service stops only if the token is revoked, and
 * cannot recall what a push service already holds.
 */
export function usePushEndsWith(token: string | undefined): void {
  useEffect(() => {
    if (token === undefined || !pushWorks()) return undefined;
    // A browser that forbids storage refuses these calls, and has no subscription to end.
    return () => void forgetPlayer().catch(() => undefined);
  }, [token]);
}
