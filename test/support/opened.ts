import { expect, onTestFinished } from 'vitest';
import { openDatabase, type DatabaseSettings } from '../../src/store/database.ts';
import { DatabaseUnusable } from '../../src/store/failures.ts';
import { freshDatabase, type DatabaseKind } from './database.ts';

/** The settings of an empty database that lasts as long as the current test. */
export async function emptyForTest(kind: DatabaseKind) {
  const fresh = await freshDatabase(kind);
  onTestFinished(fresh.drop);
  return { url: '', ...fresh.settings };
}

/** Opens a database until the current test ends. */
export async function openForTest(settings: DatabaseSettings) {
  const database = await openDatabase(settings);
  onTestFinished(database.close);
  return database;
}

/** The one line with which opening is refused. */
export async function refusalToOpen(settings: DatabaseSettings) {
  const error = await failureOf(openForTest(settings));
  expect(error).toBeInstanceOf(DatabaseUnusable);
  expect(error.message).not.toContain('\n');
  return error.message;
}

export function failureOf(work: Promise<unknown>): Promise<Error> {
  return work.then(
    () => expect.unreachable('It should have failed.'),
    (error: Error) => error,
  );
}
