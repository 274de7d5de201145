import type pg from 'pg';

const EVERY_MS = 60_000;

/** By autovacuum's own thresholds, near enough. */
const UPKEEP_DUE = `
  SELECT 'VACUUM ' || relid::regclass AS statement FROM pg_stat_user_tables JOIN pg_class ON oid = relid
  WHERE n_dead_tup > 50 + n_live_tup / 5 OR age(relfrozenxid) > 200000000
  UNION ALL
  SELECT 'ANALYZE ' || relid::regclass FROM pg_stat_user_tables WHERE n_mod_since_analyze > 50 + n_live_tup / 5`;

/** An export that is killed leaves its cursors in the session. */
const ABANDONED_CURSORS = `SELECT quote_ident(name) AS name FROM pg_cursors
  WHERE is_holdable AND creation_time < now() - interval '12 hours'`;

/** A checkpoint writes many pages, however little has changed. This much log is quick to replay after a crash. */
const CHECKPOINT_DUE = `SELECT FROM pg_control_checkpoint() WHERE pg_current_wal_lsn() - redo_lsn > 1000000`;

/**
 * PGlite has no background processes. Left alone, its write-ahead log would grow until the next clean stop,
 * dead rows would stay for ever, and the planner would have no statistics. Returns a function that stops it.
 */
export function startUpkeep(pool: pg.Pool): () => Promise<void> {
  let round: Promise<void> | undefined;
  const timer = setInterval(() => {
    round ??= tidy(pool)
      .catch(() => undefined) // The next round tries again.
      .finally(() => (round = undefined));
  }, EVERY_MS).unref();
  return async () => {
    clearInterval(timer);
    await round;
  };
}

export async function tidy(pool: pg.Pool): Promise<void> {
  const { rows } = await pool.query<{ statement: string }>(UPKEEP_DUE);
  for (const { statement } of rows) await pool.query(statement);
  const cursors = await pool.query<{ name: string }>(ABANDONED_CURSORS);
  for (const { name } of cursors.rows) await pool.query(`CLOSE ${name}`);
  if ((await pool.query(CHECKPOINT_DUE)).rowCount) await pool.query('CHECKPOINT');
}
