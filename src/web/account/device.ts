const UNKNOWN = 'A browser';

/** Such as "Safari on iPhone", to label a token or a passkey. Its library is fetched only when somebody signs in. */
export async function deviceLabel(): Promise<string> {
  const library = await import('bowser').catch(() => undefined);
  if (!library) return UNKNOWN;
  const { browser, platform, os } = library.default.parse(navigator.userAgent);
  return [browser.name || UNKNOWN, platform.model ?? os.name].filter(Boolean).join(' on ');
}
