import { execFileSync } from 'node:child_process';
import { cp, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { migratedDatabase, runSql } from '../support/database.ts';
import { smallDisk } from '../support/disk.ts';
import { DUEL, gameOf, ok } from '../support/games.ts';
import { HAS_POSTGRES, startPostgres } from '../support/postgres.ts';
import { instanceOn } from '../support/service.ts';

/** Each gives the settings of a database that is kept in `folder`. */
const DATABASES = {
  // Its write-ahead log is on another disk, so it goes on rewriting rows, and refuses only new ones.
  async server(folder: string) {
    const postgres = await startPostgres();
    onTestFinished(postgres.remove);
    await mkdir(folder);
    execFileSync('chown', ['postgres', folder]);
    await runSql(postgres.url, `CREATE TABLESPACE small LOCATION '${folder}'`);
    await runSql(postgres.url, 'CREATE DATABASE umpire TABLESPACE small');
    return { url: postgres.url.replace(/postgres$/, 'umpire'), dataDir: '' };
  },
  async embedded(folder: string) {
    const { settings, drop } = await migratedDatabase('embedded');
    await cp(settings.dataDir, folder, { recursive: true });
    await drop();
    return { dataDir: folder };
  },
};

test.for(HAS_POSTGRES ? ['server', 'embedded'] : ['embedded'])(
  'while the disk of the %s database is full, no clock runs, /readyz fails and the log says why',
  async (kind, { skip }) => {
    const disk = smallDisk(120);
    if (!disk) return skip('A small file system cannot be mounted here.');
    onTestFinished(disk.remove);
    const settings = await DATABASES[kind](join(disk.path, 'data'));
    let time = Date.now();
    const options = {
      now: () => new Date(time),
      heartbeatTimes: { intervalMs: 2 ** 30, toleranceMs: 60_000, graceMs: 0 },
    };
    const service = await instanceOn(settings, options);
    onTestFinished(service.close);
    // This instance sees no move fail.
    const other = kind === 'server' ? await instanceOn(settings, options) : service;
    onTestFinished(other.close);
    const ann = await service.signUp('Ann');
    const timed = await gameOf(ann, { clock: { secondsPerMove: 100 } });
    const busy = await gameOf(ann, { scenario: { ...DUEL, turns: 50 } });
    await ok(busy.send('red', { type: 'deploy' }));
    let reply = await busy.send('blue', { type: 'deploy' });
    await ok(service.get('/readyz'));

    disk.fill();
    while (reply.status === 200) reply = await busy.send(reply.body.toAct[0], { type: 'pass' });
    expect([reply.status, reply.body.code]).toEqual([503, 'unavailable']);
    expect(service.logs.join('')).toContain("The database's disk is full");
    for (let step = 0; step < 3; step++) {
      time += 40_000;
      for (const { app } of new Set([service, other])) await expect(app.heartbeat.beat()).rejects.toThrow();
      other.app.jobsDue.signal();
    }
    expect((await other.get('/readyz')).status).toBe(503);

    disk.free();
    await vi.waitFor(() => ok(other.get('/readyz')), { timeout: 60_000, interval: 250 });
    const { status, deadline } = await ok(other.get(timed.path));
    expect([status, Date.parse(deadline) - Date.parse(timed.deadline)]).toEqual(['active', 120_000]);
    await ok(timed.send('red', { type: 'deploy' }));

    // It is found even while nobody is writing.
    disk.fill();
    const logged = service.logs.length;
    expect((await service.get('/readyz')).status).toBe(503);
    expect(service.logs.slice(logged).join('')).toContain("The database's disk is full");
    disk.free();
  },
);
