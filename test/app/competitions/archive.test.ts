import { expect, onTestFinished, test } from 'vitest';
import { exportInstallation } from '../../../src/app/installation/export.ts';
import { importInstallation } from '../../../src/app/installation/import.ts';
import { readExport } from '../../../src/app/installation/reader.ts';
import { rebuild } from '../../../src/app/installation/rebuild.ts';
import { organise } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { ok, problem } from '../../support/games.ts';
import { serviceOn } from '../../support/service.ts';
import { quietly } from '../installation/lived-in.ts';

test('deleted and archived competitions stay so through a rebuild, an export and an import', async () => {
  const [old, moved] = [await serviceOn(DATABASES.at(-1)), await serviceOn(DATABASES.at(-1))];
  for (const service of [old, moved]) onTestFinished(service.close);
  const organiser = await old.signUp('Olive');
  const deleted = await organise(organiser, { format: 'swiss' }, ['Secret Name']);
  const archived = await organise(organiser, { format: 'league' });
  await ok(organiser.delete(deleted.path));
  await archived.post('/archive');

  await rebuild(old.app.database, quietly);
  let file = '';
  await exportInstallation(old.app, async (text) => void (file += text), quietly);
  await importInstallation(moved.app.database, readExport(file.split('\n')), quietly);

  expect(file).not.toContain('Secret Name');
  for (const service of [old, moved]) {
    expect(await problem(service.get(deleted.path))).toBe('404 not-found');
    expect((await ok(service.get('/v1/competitions'))).items).toEqual([]);
    expect((await ok(service.get('/v1/competitions?archived=true'))).items).toMatchObject([
      { id: archived.id },
    ]);
  }
});
