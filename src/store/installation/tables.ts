import type { Queries } from '../database.ts';
import { Prisma } from '../generated/client.ts';
import { json } from '../json.ts';
import { isoTime } from './bulk.ts';

interface Table {
  /**
   * Each column's type, under its name in camel case. A `hex` column is bytes, and is exported in hex.
   * A `flag` is a boolean that is exported only when it is true.
   */
  readonly columns: Readonly<
    Record<string, 'text' | 'text[]' | 'int' | 'bigint' | 'uuid' | 'hex' | 'flag' | 'json' | 'timestamptz'>
  >;
  /** The columns that order its rows. */
  readonly key: readonly string[];
  /** An SQL condition for the rows to export. The default is all of them. */
  readonly only?: string;
}

const [text, time] = ['text', 'timestamptz'] as const;

/** The tables that an export carries, each under its name in camel case. */
const CARRIED = {
  player: {
    key: ['id'],
    columns: { id: text, name: text, nameKey: text, skeletons: 'text[]', createdAt: time, suspendedAt: time },
  },
  token: {
    key: ['id'],
    columns: {
      id: text,
      playerId: text,
      hash: text,
      label: text,
      scopes: 'text[]',
      createdAt: time,
      expiresAt: time,
      lastUsedAt: time,
      appOrigin: text,
      fromOperator: 'flag',
    },
  },
  passkey: {
    key: ['id'],
    columns: {
      id: text,
      playerId: text,
      credentialId: text,
      publicKey: text,
      counter: 'bigint',
      verifiesUser: 'flag',
      label: text,
      createdAt: time,
      lastUsedAt: time,
    },
  },
  signInCode: {
    key: ['id'],
    columns: { id: text, playerId: text, hash: text, kind: text, createdAt: time, expiresAt: time },
  },
  webhook: {
    key: ['id'],
    columns: {
      id: text,
      playerId: text,
      url: text,
      secret: text,
      createdAt: time,
      tokenId: text,
      types: 'text[]',
      exclude: 'text[]',
    },
  },
  webhookDelivery: {
    key: ['id'],
    columns: {
      id: text,
      webhookId: text,
      messageId: text,
      notice: 'json',
      attempt: 'int',
      at: time,
      outcome: text,
      status: 'int',
      detail: text,
      retryAt: time,
    },
  },
  pushKey: { key: ['id'], columns: { id: text, publicKey: text, privateKey: text } },
  pushSubscription: {
    key: ['id'],
    columns: {
      id: text,
      playerId: text,
      tokenId: text,
      endpoint: text,
      p256dh: text,
      auth: text,
      createdAt: time,
    },
  },
  scenario: {
    key: ['id'],
    columns: {
      id: text,
      ruleset: text,
      document: 'json',
      createdBy: text,
      createdAt: time,
      firstId: text,
      version: 'int',
      withdrawnAt: time,
      unlisted: 'flag',
    },
  },
  scenarioUse: {
    key: ['streamId', 'round'],
    columns: { streamId: text, round: 'int', scenarioId: text },
    only: 'NOT matched',
  },
  competitionName: { key: ['competitionId'], columns: { competitionId: text, name: text } },
  competitionDescription: { key: ['competitionId'], columns: { competitionId: text, text } },
  filedName: {
    key: ['competitionId', 'digest'],
    columns: { competitionId: text, digest: text, entrantId: text },
  },
  importChoice: { key: ['competitionId'], columns: { competitionId: text, layouts: 'json' } },
  guestName: {
    key: ['competitionId', 'entrantId'],
    columns: { competitionId: text, entrantId: text, name: text },
  },
  entrantText: {
    key: ['competitionId', 'seq'],
    columns: { competitionId: text, seq: 'int', entrantId: text, text },
  },
  plan: {
    key: ['gameId', 'side'],
    columns: { gameId: text, side: text, playerId: text, seq: 'int', plan: 'json', tokenId: text },
  },
  pastPlan: {
    key: ['gameId', 'side'],
    columns: {
      gameId: text,
      side: text,
      playerId: text,
      seq: 'int',
      plan: 'json',
      endSeq: 'int',
      endedWithToken: 'flag',
    },
  },
  rematch: { key: ['gameId'], columns: { gameId: text, rematchId: text } },
  pastRematch: { key: ['rematchId'], columns: { rematchId: text, gameId: text } },
  gameTry: { key: ['gameId'], columns: { gameId: text, reviewedId: text, commandSeq: 'int' } },
  requestKey: {
    key: ['caller', 'key'],
    columns: { caller: 'uuid', key: 'hex', fingerprint: 'hex', receipt: 'json', createdAt: time },
  },
  job: {
    key: ['id'],
    columns: { id: text, kind: text, payload: 'json', runAt: time, watches: text, owner: text },
    // Every installation schedules its own sweep.
    only: `kind <> 'sweep'`,
  },
  heartbeat: { key: ['id'], columns: { id: text, at: time } },
  outage: { key: ['id'], columns: { id: text, startedAt: time, endedAt: time } },
  ratingCutover: { key: ['id'], columns: { id: text, at: time } },
  hidden: { key: ['id'], columns: { id: text, kind: text, hiddenAt: time } },
  signupInvitation: {
    key: ['id'],
    columns: { id: text, hash: text, label: text, usesLeft: 'int', createdAt: time, expiresAt: time },
  },
  adminAct: {
    key: ['id'],
    columns: {
      id: text,
      at: time,
      action: text,
      operatorId: text,
      playerId: text,
      subjectId: text,
      reason: text,
      formerName: text,
      newName: text,
    },
  },
  notice: {
    key: ['audience', 'streamId', 'type', 'subject'],
    columns: {
      audience: text,
      streamId: text,
      type: text,
      subject: text,
      position: 'bigint',
      body: 'json',
      tags: 'text[]',
      keptAt: time,
    },
  },
  noticeHead: { key: ['audience'], columns: { audience: text, position: 'bigint', expired: 'bigint' } },
  signingKey: { key: ['id'], columns: { id: text, publicKey: text, privateKey: text, createdAt: time } },
  seed: { key: ['streamId'], columns: { streamId: text, seed: text } },
  event: {
    key: ['streamId'],
    columns: {
      streamId: 'uuid',
      seq: 'int',
      type: text,
      at: time,
      data: 'json',
      sealed: 'hex',
      secret: 'json',
      hash: 'hex',
    },
  },
} satisfies Record<string, Table>;

export type Carried = keyof typeof CARRIED;

function sqlName(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

/**
 * Whether each table is exported, rebuilt on import, or left behind. A test fails when a table is not listed, or
 * an exported one gains a column.
 */
export const TABLE_ROLES = {
  carried: new Map(
    Object.entries(CARRIED).map(([name, { columns }]) => [sqlName(name), Object.keys(columns).map(sqlName)]),
  ),
  derived: [
    'game_listing',
    'game_player',
    'competition_listing',
    'competition_member',
    'rating_step',
    'rating',
  ],
  /** These last minutes at most, describe one database alone, or are worked out again when they are needed. */
  left: [
    'game_luck',
    'ticket',
    'passkey_challenge',
    'authorization_code',
    'rate_count',
    'review',
    'revocation',
    'revocation_file',
    '_prisma_migrations',
  ],
};

interface Conversion {
  /** The SQL type of the value in the file. */
  readonly readAs: string;
  exported(column: string): string;
  stored(value: string): string;
}

/** The types whose form in the file is not their JSON. */
const CONVERTED: Partial<Record<Table['columns'][string], Conversion>> = {
  timestamptz: { readAs: time, exported: isoTime, stored: (value) => value },
  hex: {
    readAs: text,
    exported: (column) => `encode(${column}, 'hex')`,
    stored: (value) => `decode(${value}, 'hex')`,
  },
  flag: {
    readAs: 'boolean',
    exported: (column) => `NULLIF(${column}, false)`,
    stored: (value) => `COALESCE(${value}, false)`,
  },
};

function rowsIn(name: string, { only = 'true' }: Table): string {
  return `FROM ${sqlName(name)} WHERE ${only}`;
}

/** Selects a table's rows as `item`, in the same order on every database. */
export function rowsQuery(name: Carried): Prisma.Sql {
  const table: Table = CARRIED[name];
  const fields = Object.entries(table.columns).map(
    ([field, type]) => `'${field}', ${CONVERTED[type]?.exported(sqlName(field)) ?? sqlName(field)}`,
  );
  const order = table.key.map(
    (field) => `${sqlName(field)}${table.columns[field] === text ? ' COLLATE "C"' : ''}`,
  );
  const query = `SELECT json_build_object(${fields.join()}) AS item ${rowsIn(name, table)} ORDER BY ${order.join()}`;
  return Prisma.raw(query);
}

export async function insertRows(db: Queries, name: Carried, rows: readonly object[]): Promise<void> {
  const columns = Object.entries(CARRIED[name].columns);
  const target = `${sqlName(name)} (${columns.map(([field]) => sqlName(field)).join()})`;
  const shape = columns.map(([field, type]) => `"${field}" ${CONVERTED[type]?.readAs ?? type}`).join();
  const values = columns.map(([field, type]) => CONVERTED[type]?.stored(`"${field}"`) ?? `"${field}"`);
  await db.$executeRaw`
    INSERT INTO ${Prisma.raw(target)} SELECT ${Prisma.raw(values.join())}
    FROM json_to_recordset(${json(rows)}) AS r(${Prisma.raw(shape)})`;
}

async function isEmpty(db: Queries): Promise<boolean> {
  // Every installation makes a key as it starts.
  const { signingKey: _signingKey, ...tables } = CARRIED;
  const tests = Object.entries(tables).map(([name, table]) => `EXISTS (SELECT ${rowsIn(name, table)})`);
  const rows = await db.$queryRaw<unknown[]>`SELECT true WHERE ${Prisma.raw(tests.join(' OR '))}`;
  return rows.length === 0;
}

/** Returns false if the installation has data. Otherwise it locks out other writers until the transaction ends. */
export async function claimEmpty(db: Queries): Promise<boolean> {
  // Asked first without the lock, so that a mistake does not hold up an installation that is in use.
  if (!(await isEmpty(db))) return false;
  await db.$executeRaw`LOCK TABLE player, event IN EXCLUSIVE MODE`;
  return isEmpty(db);
}

/** Updates the planner's statistics, without which it treats newly filled tables as empty. */
export async function analyse(db: Queries, tables: Iterable<string>): Promise<void> {
  await db.$executeRaw`ANALYZE ${Prisma.raw([...tables].join())}`;
}
