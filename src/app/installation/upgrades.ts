import type { Queries } from '../../store/database.ts';
import { repeatMigration } from '../../store/installation/repeat-migration.ts';

/**
 * All that is done to an export of an older format, in order. Its rows are stored as they are, and then upgraded by the
 * same migration that upgrades a database, so each upgrade is written once. Such a migration must be one statement,
 * and must leave alone a row that is in the new form already.
 */
const UPGRADES: readonly { readonly toFormat: number; readonly migration: string }[] = [
  { toFormat: 2, migration: '0022_old_data' },
  { toFormat: 2, migration: '0024_loopback_apps' },
  { toFormat: 2, migration: '0030_old_moderation' },
];

/** Ratings are derived, so they must be told first which results an older release had rated in its own way. */
export async function upgradeBeforeDeriving(db: Queries, format: number): Promise<void> {
  if (format < 2) await repeatMigration(db, '0033_rating_cutover');
}

/** Upgrades the rows that were just imported from an export in `format`. They may rely on the derived tables. */
export async function upgradeImported(db: Queries, format: number): Promise<void> {
  for (const { toFormat, migration } of UPGRADES) if (format < toFormat) await repeatMigration(db, migration);
}
