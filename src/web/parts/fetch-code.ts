/** True if the service now serves another build of this client. Each build's files have names of their own. */
async function isOutdated(): Promise<boolean> {
  const running = document.querySelector('script[type=module]')?.getAttribute('src');
  const reply = await fetch('/', { cache: 'no-store' }).catch(() => undefined);
  if (!running || !reply?.ok) return false;
  return !(await reply.text()).includes(running);
}

/**
 * Imports code that the first page does not carry. An upgrade removes the files that an open page would ask for, so the
 * page is then loaded afresh. Use it only where a reload loses nothing, as when a page opens.
 */
export async function fetchCode<Module>(what: string, load: () => Promise<Module>): Promise<Module> {
  try {
    return await load();
  } catch (cause) {
    if (await isOutdated()) location.reload();
    throw new Error(`${what} could not be loaded. Check your connection, and reload the page.`, { cause });
  }
}
