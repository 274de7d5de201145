import { z } from 'zod';
import type { RequestKey } from '../../store/log/request-keys.ts';
import type { App } from '../app.ts';

/** The scopes that a player can give a token. */
export const SCOPES = ['read', 'play', 'organise'] as const;
/**
 * Powers that could shut a player out of their own game or competition, even after the token is revoked. A player's
 * own token has them with `play` and `organise`. An app must ask for each by name.
 */
export const CONSENT_SCOPES = ['sign', 'appoint'] as const;
/** Only the command line grants `admin`. */
export const ALL_SCOPES = [...SCOPES, ...CONSENT_SCOPES, 'admin'] as const;
export type Scope = (typeof ALL_SCOPES)[number];

/**
 * Who may call: anyone, or a token with that scope. Every token may `read`. Only one with all of `SCOPES`
 * may touch the `account`, so that a narrow token cannot make a wider one.
 */
export type Access = 'anyone' | Scope | 'account';

export interface Caller {
  readonly playerId: string;
  readonly tokenId: string;
  readonly scopes: readonly string[];
  readonly expiresAt: Date | null;
  /** Set for an app's token, which never has `account` access. */
  readonly appOrigin: string | null;
  /** Whether the token came from a sign-in link that an operator made. */
  readonly fromOperator: boolean;
  /** True only in an operation that is declared `whileSuspended`. */
  readonly suspended: boolean;
}

export interface Call<Who extends Access = Access> {
  readonly app: App;
  readonly caller: Who extends 'anyone' ? Caller | null : Caller;
}

export type WriteCall<Who extends Access, Receipt> = Call<Who> & {
  /** The row to commit with the change, if the request came with an Idempotency-Key. */
  remember(receipt: Receipt): RequestKey | undefined;
};

/** An operation's output, deeply read-only. */
export type Answer<Value> = Value extends object
  ? { readonly [Field in keyof Value]: Answer<Value[Field]> }
  : Value;

/**
 * Where an operation is in REST. The fields of its input come from the path where it names them. The rest come
 * from the query for GET and DELETE, and otherwise from the body.
 */
export interface Route {
  readonly method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  readonly path: string;
  /** The field that `{id}` fills, where that is not `id`. */
  readonly id?: string;
  readonly status?: 201 | 204;
  /** The field that is the whole body. The others then come from the query. */
  readonly body?: string;
  /** The body's media type, when that field is a `fileSchema`. */
  readonly consumes?: string;
  /** The reply's media type, when the output is a string to send as it is, or a subscription's is `JSON_LINES`. */
  readonly produces?: string;
  /** The output is a file in base64, and REST sends its bytes. */
  readonly binary?: true;
  /** Queries with the same input, which answer here when `Accept` prefers what they produce. */
  readonly alternatives?: readonly Query[];
}

/** A subscription that produces this has an end, and REST sends each of its items as a line. */
export const JSON_LINES = 'application/x-ndjson';

/** An answer that will not change, so that a cache may keep it. */
export interface Version {
  readonly tag: string;
  /** Whether a cache that others share may keep it too. */
  readonly isPublic: boolean;
}

interface Declaration<Who extends Access, Input extends z.ZodObject, Output extends z.ZodType> {
  /** The GraphQL field, and the OpenAPI `operationId`. */
  readonly name: string;
  readonly tag: string;
  readonly summary: string;
  readonly description?: string;
  readonly access: Who;
  /** Lets a suspended player call it over REST. */
  readonly whileSuspended?: true;
  readonly route: Route;
  readonly input: Input;
  readonly output: Output;
  /** Its weight against GraphQL's cost bound, where 1 is a lookup by key. */
  readonly cost?: number;
  /** About how many events or rows a request would handle, where that can be thousands. Large ones take turns. */
  size?(app: App, input: z.output<Input>): Promise<number>;
}

export interface Query<
  Who extends Access = Access,
  Input extends z.ZodObject = z.ZodObject,
  Output extends z.ZodType = z.ZodType,
> extends Declaration<Who, Input, Output> {
  readonly kind: 'query';
  /** Checks access as `run` does. Undefined while the answer may still change. */
  version?(call: Call<Who>, input: z.output<Input>): Promise<Version | undefined>;
  run(call: Call<Who>, input: z.output<Input>): Promise<Answer<z.output<Output>>>;
}

export interface Mutation<
  Who extends Access = Access,
  Input extends z.ZodObject = z.ZodObject,
  Output extends z.ZodType = z.ZodType,
  Receipt = unknown,
> extends Declaration<Who, Input, Output> {
  readonly kind: 'mutation';
  /** What is kept under an Idempotency-Key: ids and numbers, and never a name or a token. */
  readonly receipt: z.ZodType<Receipt>;
  /**
   * Must commit `call.remember(receipt)` with its change. On a retry that commit fails, and `repeat` is called
   * instead.
   */
  run(call: WriteCall<Who, NoInfer<Receipt>>, input: z.output<Input>): Promise<Answer<z.output<Output>>>;
  /** Answers a retry, by rebuilding the first response from its receipt. */
  repeat(
    call: Call<Who>,
    receipt: NoInfer<Receipt>,
    input: z.output<Input>,
  ): Promise<Answer<z.output<Output>>>;
}

/** An empty batch may say which cursor its reader has `reached`, so that one who is sent nothing can still resume. */
export type Batch<Item> = readonly Item[] & { readonly reached?: string };

/** Batches of items. Readers of the same item get the same object, so that it can be serialised once. */
export type Feed<Item> = AsyncIterable<Batch<Item>>;

export interface Subscription<
  Who extends Access = Access,
  Input extends z.ZodObject = z.ZodObject,
  Output extends z.ZodType = z.ZodType,
> extends Declaration<Who, Input, Output> {
  readonly kind: 'subscription';
  /** The field of each item from which the input's `after` resumes. */
  readonly resumable?: 'seq' | 'cursor';
  /** Throws before anything is sent. Null says that nothing is left to send. The feed ends when `signal` aborts. */
  open(
    call: Call<Who>,
    input: z.output<Input>,
    signal: AbortSignal,
  ): Promise<Feed<Answer<z.output<Output>>> | null>;
}

export type Operation = Query | Mutation | Subscription;

export function query<Who extends Access, Input extends z.ZodObject, Output extends z.ZodType>(
  declaration: Omit<Query<Who, Input, Output>, 'kind'>,
): Query<Who, Input, Output> {
  return { kind: 'query', ...declaration };
}

export function mutation<Who extends Access, Input extends z.ZodObject, Output extends z.ZodType, Receipt>(
  declaration: Omit<Mutation<Who, Input, Output, Receipt>, 'kind'>,
): Mutation<Who, Input, Output, Receipt> {
  return { kind: 'mutation', ...declaration };
}

export function subscription<Who extends Access, Input extends z.ZodObject, Output extends z.ZodType>(
  declaration: Omit<Subscription<Who, Input, Output>, 'kind'>,
): Subscription<Who, Input, Output> {
  return { kind: 'subscription', ...declaration };
}

/** The output of a route that answers 204. GraphQL gives it as `true`. */
export const doneSchema = z.boolean();

/** An uploaded file, as the bytes that were sent. */
export const fileSchema = z.instanceof(Uint8Array);

export const timeSchema = z.iso.datetime().meta({ id: 'Time', description: 'ISO 8601, in UTC.' });
