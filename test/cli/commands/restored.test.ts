import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DATABASES, migratedDatabase } from '../../support/database.ts';
import { gameOf, ok } from '../../support/games.ts';
import { instanceOn, spawnService, spawnUmpire } from '../../support/service.ts';

const run = (args: string[], env = {}) => spawnUmpire(args, env).exited;

test('with default settings, a copied folder and an import both find the revocations that came after them', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'umpire-restored-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [data, copy, backup] = ['data', 'copy', 'backup.jsonl'].map((name) => join(folder, name));
  const [empty, other] = [await migratedDatabase('embedded'), await migratedDatabase(DATABASES[0])];
  for (const { drop } of [empty, other]) onTestFinished(drop);
  cpSync(empty.settings.dataDir, data, { recursive: true });
  const env = { DATA_DIR: data };

  const before = await spawnService(env);
  onTestFinished(() => void before.kill());
  const ann = await before.signUp('Ann');
  const leaked = await ok(ann.post('/v1/me/tokens', { label: 'leaked', scopes: ['read'] }));
  const game = await gameOf(ann);
  await before.kill('SIGTERM');
  cpSync(data, copy, { recursive: true });

  const after = await spawnService(env);
  onTestFinished(() => void after.kill());
  expect(await run(['export', backup], env)).toMatchObject({ code: 0 });
  await ok(after.as(ann.token).delete(`/v1/me/tokens/${leaked.id}`));
  await after.kill();
  rmSync(data, { recursive: true });
  cpSync(copy, data, { recursive: true });

  const elsewhere = { ...other.env, REVOCATIONS_FILE: join(folder, 'new.jsonl') };
  expect(await run(['import', backup, '--replay', join(folder, 'mistyped')], elsewhere)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('mistyped cannot be read (ENOENT). Nothing was changed.'),
  });
  for (const [args, itsEnv, settings] of [
    [['restored'], env, { dataDir: data }],
    [['import', backup], elsewhere, other.settings],
  ]) {
    const { code, stdout } = await run(args, itsEnv);
    expect(code).toBe(0);
    expect(stdout).toContain(`Read 1 revocation from ${data}.revocations.jsonl`);
    expect(stdout).toContain(
      'Renewed the deal of 1 running game, applied 1 revocation again, and told 1 player',
    );
    const service = await instanceOn(settings);
    onTestFinished(service.close);
    expect((await service.as(leaked.token).get('/v1/me')).status).toBe(401);
    expect((await ok(service.get(game.path))).commitment).not.toBe(game.commitment);
    await service.close();
  }
  expect(readFileSync(elsewhere.REVOCATIONS_FILE, 'utf8')).toContain(leaked.id);
}, 180_000);
