import { createHash } from 'node:crypto';
import { z } from 'zod';
import { rememberedSchema } from '../../competitions/files/remembered.ts';
import type { LoggedEvent } from '../../engine/game/events.ts';
import { isObject } from '../../engine/record/record.ts';
import { STRANGER } from '../../store/log/request-keys.ts';

/**
 * The format that is written. Releases 0.1.0 and 0.2.0 wrote 1, and 0.3.0 writes 2.
 *
 * An export must import for ever, and the shapes below read every format. So a new table is one more kind of line, and
 * a new field is optional. Rows whose form changes are dealt with in `upgrades.ts`. A release that does any of these
 * raises this number, so that an earlier one refuses its exports with the advice to upgrade.
 */
export const FORMAT = 2;
export const PRODUCT = 'skirmish-umpire';

/** The `caller` of a key that came with no token. */
export const NO_CALLER = 'stranger';

const text = z.string();
const time = z.iso.datetime({ precision: 3 });

/**
 * Accepts any object without copying it, since a copy could lose the order of its fields, or one called
 * `__proto__`.
 */
function whole<Shape extends object>(): z.ZodType<Shape> {
  return z.custom<Shape>(isObject, 'must be an object');
}

/** For a field that an older export may lack. It is then stored as null, and a null is not written. */
function omittedIfNull<Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> {
  return schema
    .nullable()
    .transform((value) => value ?? undefined)
    .optional();
}

const flag = omittedIfNull(z.literal(true));

/** The rows that are exported besides events, in the order of the file. Whatever a line refers to comes before it. */
export const BESIDE = {
  player: z.strictObject({
    id: text,
    name: text.nullable(),
    createdAt: time,
    suspendedAt: omittedIfNull(time),
  }),
  token: z.strictObject({
    id: text,
    playerId: text,
    hash: text,
    label: text.nullable(),
    scopes: z.array(text),
    createdAt: time,
    expiresAt: omittedIfNull(time),
    lastUsedAt: omittedIfNull(time),
    appOrigin: omittedIfNull(text),
    fromOperator: flag,
  }),
  passkey: z.strictObject({
    id: text,
    playerId: text,
    credentialId: text,
    publicKey: text,
    counter: z.uint32(),
    verifiesUser: flag,
    label: text.nullable(),
    createdAt: time,
    lastUsedAt: time.nullable(),
  }),
  signInCode: z.strictObject({
    id: text,
    playerId: text,
    hash: text,
    kind: text,
    createdAt: time,
    expiresAt: time.nullable(),
  }),
  webhook: z.strictObject({
    id: text,
    playerId: text,
    url: text,
    secret: text,
    createdAt: time,
    tokenId: omittedIfNull(text),
    types: omittedIfNull(z.array(text)),
    exclude: omittedIfNull(z.array(text)),
  }),
  webhookDelivery: z.strictObject({
    id: text,
    webhookId: text,
    messageId: text,
    notice: whole(),
    attempt: z.int32(),
    at: time,
    outcome: text,
    status: z.int32().nullable(),
    detail: text,
    retryAt: time.nullable(),
  }),
  pushKey: z.strictObject({ id: text, publicKey: text, privateKey: text }),
  pushSubscription: z.strictObject({
    id: text,
    playerId: text,
    tokenId: text,
    endpoint: text,
    p256dh: text,
    auth: text,
    createdAt: time,
  }),
  scenario: z.strictObject({
    id: text,
    ruleset: text,
    document: whole(),
    createdBy: text,
    createdAt: time,
    // These three are left out of a first version that stands.
    firstId: omittedIfNull(text),
    version: z
      .int32()
      .transform((version) => (version === 1 ? undefined : version))
      .optional(),
    withdrawnAt: omittedIfNull(time),
    unlisted: flag,
  }),
  scenarioUse: z.strictObject({ streamId: text, round: z.int32(), scenarioId: text.nullable() }),
  competitionName: z.strictObject({ competitionId: text, name: text }),
  competitionDescription: z.strictObject({ competitionId: text, text }),
  filedName: z.strictObject({ competitionId: text, digest: text, entrantId: text }),
  importChoice: z.strictObject({ competitionId: text, layouts: z.array(rememberedSchema) }),
  guestName: z.strictObject({ competitionId: text, entrantId: text, name: text }),
  entrantText: z.strictObject({ competitionId: text, seq: z.int32(), entrantId: text, text }),
  plan: z.strictObject({
    gameId: text,
    side: text,
    playerId: text,
    seq: z.int32(),
    plan: whole(),
    tokenId: omittedIfNull(text),
  }),
  pastPlan: z.strictObject({
    gameId: text,
    side: text,
    playerId: text,
    seq: z.int32(),
    plan: whole(),
    endSeq: z.int32(),
    endedWithToken: flag,
  }),
  rematch: z.strictObject({ gameId: text, rematchId: text }),
  pastRematch: z.strictObject({ rematchId: text, gameId: text }),
  gameTry: z.strictObject({ gameId: text, reviewedId: text, commandSeq: z.int32() }),
  requestKey: z.strictObject({
    caller: text.transform((caller) => (caller === STRANGER ? NO_CALLER : caller)),
    key: text,
    fingerprint: text,
    receipt: whole(),
    createdAt: time,
  }),
  job: z.strictObject({
    id: text,
    kind: text,
    payload: whole(),
    runAt: time.nullable(),
    watches: text.nullable(),
    // Left out when there is none.
    owner: text.transform((owner) => owner || undefined).optional(),
  }),
  heartbeat: z.strictObject({ id: text, at: time }),
  outage: z.strictObject({ id: text, startedAt: time, endedAt: time }),
  ratingCutover: z.strictObject({ id: text, at: time }),
  hidden: z.strictObject({ id: text, kind: text, hiddenAt: time }),
  signupInvitation: z.strictObject({
    id: text,
    hash: text,
    label: text.nullable(),
    usesLeft: z.int32(),
    createdAt: time,
    expiresAt: time,
  }),
  adminAct: z.strictObject({
    id: text,
    at: time,
    action: text,
    operatorId: text.nullable(),
    playerId: text.nullable(),
    subjectId: text.nullable(),
    reason: text.nullable(),
    formerName: text.nullable(),
    newName: omittedIfNull(text),
  }),
  notice: z.strictObject({
    audience: text,
    streamId: text,
    type: text,
    subject: text,
    position: z.int().nullable(),
    body: whole(),
    tags: z.array(text).nullable(),
    keptAt: time,
  }),
  noticeHead: z.strictObject({ audience: text, position: z.int(), expired: z.int() }),
  signingKey: z.strictObject({ id: text, publicKey: text, privateKey: text.nullable(), createdAt: time }),
};

/** Each line is an object with one field, whose name says what it holds. */
export const LINES = {
  export: z.strictObject({
    of: z.literal(PRODUCT),
    format: z.int().min(1).max(FORMAT),
    at: time,
    revocationFiles: z.array(text).optional(),
  }),
  ...BESIDE,
  stream: z.strictObject({
    id: text.min(1),
    seed: text.nullable(),
    seedWithheld: z.literal(true).optional(),
  }),
  event: z.strictObject({
    seq: z.int32(),
    type: text,
    at: time,
    data: whole(),
    sealed: text.nullable(),
    secret: whole<NonNullable<LoggedEvent['secret']>>().nullable(),
    hash: text,
  }),
  end: z.strictObject({ counts: z.record(text, z.int()), sha256: text }),
};

export type Kind = keyof typeof LINES;
export type ExportEntry = { [K in Kind]: { kind: K; value: z.infer<(typeof LINES)[K]> } }[Kind];
export type Closing = z.infer<typeof LINES.end>;

/** Escapes a line to ASCII, so that a shell that changes the encoding cannot corrupt it. */
export function textOf(kind: Kind, value: unknown): string {
  const escaped = (mark: string): string => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify({ [kind]: value }).replace(/[\u007F-\uFFFF]/g, escaped)}\n`;
}

/** Works out the closing line from those before it. */
export class ExportTally {
  private readonly hash = createHash('sha256');
  private readonly counts: Closing['counts'] = {};

  /** Gives the line's text. */
  add(kind: Kind, value: unknown): string {
    const line = textOf(kind, value);
    this.hash.update(line);
    if (kind !== 'export') this.counts[kind] = (this.counts[kind] ?? 0) + 1;
    return line;
  }

  close(): Closing {
    return { counts: this.counts, sha256: this.hash.digest('hex') };
  }
}
