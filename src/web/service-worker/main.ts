// Shows the service's push messages. It caches nothing and handles no request, so it cannot make a page stale.
declare const self: ServiceWorkerGlobalScope;

interface PushMessage {
  readonly title: string;
  readonly body: string;
  readonly path: string;
}

async function windowAt(path: string): Promise<WindowClient | undefined> {
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  return windows.find(({ url }) => new URL(url).pathname === path);
}

async function closeAll(tag: string): Promise<void> {
  for (const notification of await self.registration.getNotifications({ tag })) notification.close();
}

async function show({ title, body, path: tag }: PushMessage): Promise<void> {
  const isWatched = (await windowAt(tag))?.focused === true;
  // One that only replaced an older one would make no sound.
  await closeAll(tag);
  // Safari ends a subscription whose messages show nothing, so a needless one is shown silently and then closed.
  await self.registration.showNotification(title, { body, tag, icon: '/icon-192.png', silent: isWatched });
  if (isWatched) await closeAll(tag);
}

async function open(path: string): Promise<void> {
  const existing = await windowAt(path);
  await (existing ? existing.focus() : self.clients.openWindow(path));
}

self.addEventListener('install', (event) => event.waitUntil(self.skipWaiting()));

self.addEventListener('push', (event) => {
  if (event.data) event.waitUntil(show(event.data.json() as PushMessage));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.tag));
});
