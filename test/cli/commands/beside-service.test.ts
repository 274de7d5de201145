import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { exportInstallation } from '../../../src/app/installation/export.ts';
import { openDatabase } from '../../../src/store/database.ts';
import { soloGame } from '../../api/wire.ts';
import { migratedDatabase } from '../../support/database.ts';
import { spawnService, spawnUmpire } from '../../support/service.ts';

describe('beside a service on the embedded database', () => {
  const folder = mkdtempSync(join(tmpdir(), 'umpire-beside-'));
  let database, service;
  beforeAll(async () => {
    database = await migratedDatabase('embedded');
    service = await spawnService(database.env);
  }, 120_000);
  afterAll(async () => {
    await service.kill();
    await database.drop();
    rmSync(folder, { recursive: true });
  });

  const run = (...args: string[]) => spawnUmpire(args, database.env).exited;
  const relayFile = () => join(database.settings.dataDir, 'umpire.relay');
  const connected = async (more = {}) => {
    const address = JSON.parse(readFileSync(relayFile(), 'utf8'));
    const client = new pg.Client({ ...address, host: '127.0.0.1', user: 'postgres', ssl: false, ...more });
    await client.on('error', () => undefined).connect();
    return client;
  };

  test('a new token works at once, and an export holds its player', async () => {
    const { stdout } = await run('token', 'Ann');
    expect((await service.as(stdout.trim()).get('/v1/me')).body.name).toBe('Ann');
    const file = join(folder, 'backup.jsonl');
    expect(await run('export', file)).toMatchObject({ code: 0 });
    expect(readFileSync(file, 'utf8')).toContain('"name":"Ann"');
  });

  test('play goes on while an export waits for its reader, and stays out of it', async () => {
    const bob = await service.signUp('Bob');
    const game = await soloGame(bob);
    const beside = await openDatabase({ ...database.settings, embedded: 'join' });
    let text = '';
    let later;
    await exportInstallation(
      { database: beside, now: () => new Date() },
      async (more) => {
        text += more;
        if (later) return;
        later = await soloGame(await service.signUp('Cat'));
        expect((await game.play('concede')).status).toBe(200);
      },
      () => undefined,
    );
    expect(await beside.prisma.$queryRaw`SELECT name FROM pg_cursors WHERE is_holdable`).toEqual([]);
    await beside.close();
    expect(text).toContain(game.id);
    for (const absent of ['"Cat"', later.id, 'game-ended']) expect(text).not.toContain(absent);
  });

  test('it takes the password, which only the owner of the folder can read', async () => {
    expect(statSync(relayFile()).mode & 0o777).toBe(0o600);
    await expect(connected({ password: '0'.repeat(64) })).rejects.toThrow('Connection terminated');
  });

  test('a command that falls silent in a transaction is rolled back, and the service goes on', async () => {
    const client = await connected();
    await client.query(`BEGIN; UPDATE player SET name_key = NULL`);
    expect((await service.get('/v1/players?name=Ann')).body.items).toHaveLength(1);
    await expect(client.query('COMMIT')).rejects.toThrow();
  });

  test('a command of another release does not migrate the database under it', async () => {
    const client = await connected();
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name) VALUES ('x', 'x', '9999_later')`,
    );
    await expect(openDatabase({ ...database.settings, embedded: 'join' })).rejects.toThrow('another release');
    await client.query(`DELETE FROM _prisma_migrations WHERE id = 'x'`);
    await client.end();
  });

  test('after kill -9, a command opens the folder itself', async () => {
    await service.kill();
    const { code, stdout } = await run('export', '-');
    expect([code, stdout.includes('"name":"Cat"')]).toEqual([0, true]);
    expect(() => statSync(relayFile())).toThrow('ENOENT');
  });
});
