import { figure } from '../rig/figures.ts';
import { overRest } from '../rig/games.ts';
import type { Stage } from '../rig/stage.ts';
import type { Row } from '../rig/table.ts';
import { writersAt } from '../rig/writers.ts';

/** The same rows as 0.1.0 stored them. They are copied in the order that they were written, so that indexes split alike. */
const AS_IN_0_1_0 = `
  CREATE SCHEMA old;
  CREATE TABLE old.event (stream_id text, seq int, type text, at timestamptz(3), data json, sealed text, secret json,
    hash text, PRIMARY KEY (stream_id, seq));
  CREATE TABLE old.request_key (caller text, key text, fingerprint text, receipt json, created_at timestamptz(3),
    PRIMARY KEY (caller, key));
  CREATE INDEX ON old.request_key (created_at);
  INSERT INTO old.event
  SELECT stream_id, seq, type, at, data, encode(sealed, 'hex'), secret, encode(hash, 'hex') FROM event ORDER BY at, stream_id, seq;
  INSERT INTO old.request_key
  SELECT caller, encode(sha256(key), 'hex'), encode(sha256(fingerprint), 'hex'), receipt, created_at FROM request_key ORDER BY created_at`;

const SIZES = `
  SELECT schemaname || '.' || tablename AS name, pg_total_relation_size(format('%I.%I', schemaname, tablename))::float8 AS bytes
  FROM pg_tables WHERE schemaname IN ('public', 'old')`;

const ONLY_NOW = [
  'public.event',
  'public.request_key',
  'public.notice',
  'public.notice_head',
  'public.scenario_use',
];

export async function disk(stage: Stage): Promise<Row[]> {
  const umpire = await stage.umpire();
  const sizes = async (): Promise<{ name: string; bytes: number }[]> => (await umpire.pool.query(SIZES)).rows;
  const empty = new Map((await sizes()).map(({ name, bytes }) => [name, bytes]));
  const writers = await writersAt(umpire, 200);
  for (let round = 0; round < (stage.quick ? 1 : 5); round++) await writers.round(overRest);
  await umpire.pool.query(AS_IN_0_1_0);

  const grown = await sizes();
  const each = (counts: (name: string) => boolean): number =>
    grown
      .filter(({ name }) => counts(name))
      .reduce((sum, { name, bytes }) => sum + bytes - (empty.get(name) ?? 0), 0) / writers.played.length;
  const [now, before] = [
    each((name) => name.startsWith('public.')),
    each((name) => !ONLY_NOW.includes(name)),
  ];
  const parts = ['event', 'request_key'].map(
    (table) => `${figure(each((name) => name === `public.${table}`))} in \`${table}\``,
  );
  const commandsInGame = writers.played.length / new Set(writers.played.map(({ gameId }) => gameId)).size;
  return [
    {
      measure: 'Disk for a command, against 0.1.0',
      value: now / before,
      target: ['at most', 0.667],
      figures: `${figure(now)} and ${figure(before)} bytes, with ${parts.join(' and ')}. A game takes about ${figure((now * commandsInGame) / 1000)} kB`,
    },
  ];
}
