import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { buildInto } from './build.ts';
import { runSql, SERVER_URL } from './database.ts';
import { serverTemplateOf } from './run.ts';

/** Makes the run's folder, with a build in it. Nothing of it is kept, so no later run can meet a stale one. */
export default async function setup(project: TestProject) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'umpire-tests-')));
  await buildInto(folder);
  process.env.UMPIRE_TEST_FOLDER = folder;
  project.provide('scratch', folder);

  async function dropTemplates() {
    rmSync(join(folder, 'migrated'), { recursive: true, force: true });
    if (SERVER_URL) await runSql(SERVER_URL, `DROP DATABASE IF EXISTS ${serverTemplateOf(folder)}`);
  }
  project.onTestsRerun(() => dropTemplates().then(() => buildInto(folder)));
  return () => dropTemplates().finally(() => rmSync(folder, { recursive: true, force: true }));
}
