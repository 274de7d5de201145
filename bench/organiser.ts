import { setTimeout as sleep } from 'node:timers/promises';
import { DATABASES, freshDatabase } from '../test/support/database.ts';
import { spawnService } from '../test/support/service.ts';

/** Runs `measure` against a service in another process, on Postgres if TEST_DATABASE_URL is set. */
export async function asOrganiser(measure: (organiser: ReturnType<typeof organiserAt>) => Promise<void>) {
  const kind = DATABASES.at(-1);
  const database = await freshDatabase(kind);
  const service = await spawnService(database.env);
  try {
    console.log(`On the ${kind} database:`);
    await measure(organiserAt(service.url, (await service.signUp('Organiser')).token));
  } finally {
    await service.kill('SIGTERM');
    await database.drop();
  }
}

function organiserAt(url: string, token: string) {
  /** A string is sent as a results file. */
  async function post(path: string, body: object | string = {}) {
    const isFile = typeof body === 'string';
    const response = await fetch(`${url}/v1/competitions${path}`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': isFile ? 'text/csv' : 'application/json' },
      body: isFile ? body : JSON.stringify(body),
    });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }

  /** How long a request takes, and the longest that another caller waits for the database meanwhile. */
  async function timed(path: string, body: object | string) {
    let running = true;
    let longestWait = 0;
    const probing = (async () => {
      while (running) {
        const asked = performance.now();
        await (await fetch(`${url}/readyz`)).text();
        longestWait = Math.max(longestWait, performance.now() - asked);
        await sleep(20);
      }
    })();
    const start = performance.now();
    const reply = await post(path, body).finally(() => (running = false));
    const ms = performance.now() - start;
    await probing;
    return { reply, ms: Math.round(ms), longestWait: Math.round(longestWait) };
  }

  return { post, timed };
}
