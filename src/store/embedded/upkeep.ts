import type pg from 'pg';

const EVERY_MS = 60_000;

/** Autovacuum's own thresholds, near enough. */
const TABLES_TO_VACUUM = `SELECT relid::regclass::text AS name FROM pg_stat_user_tables
  WHERE n_dead_tup + n_mod_since_analyze > 50 + n_live_tup / 5`;

/** An export that is killed leaves its cursors in the session. */
const ABANDONED_CURSORS = `SELECT quote_ident(name) AS name FROM pg_cursors
  WHERE is_holdable AND creation_time < now() - interval '12 hours'`;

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
  const { rows } = await pool.query<{ name: string }>(TABLES_TO_VACUUM);
  for (const { name } of rows) await pool.query(`VACUUM (ANALYZE) ${name}`);
  const cursors = await pool.query<{ name: string }>(ABANDONED_CURSORS);
  for (const { name } of cursors.rows) await pool.query(`CLOSE ${name}`);
  await pool.query('CHECKPOINT');
}
