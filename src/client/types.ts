import type { routes } from './routes.ts';
import type { components, operations } from './schema.ts';

/** Every named shape of the API, as in `Schemas['Game']`. */
export type Schemas = components['schemas'];

export type Routes = typeof routes;

/** An `operationId` in OpenAPI, which is also a field's name in GraphQL. */
export type OperationName = keyof Routes;

type Flat<Fields> = { [Name in keyof Fields]: Fields[Name] } & {};

type PathFields<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Name | PathFields<Rest>
  : never;

type PathOf<Name extends OperationName> = operations[Name]['parameters'] extends { path: infer Path }
  ? { [Field in PathFields<Routes[Name]['path']>]: Field extends keyof Path ? Path[Field] : string }
  : unknown;

type QueryOf<Name extends OperationName> = [NonNullable<operations[Name]['parameters']['query']>] extends [
  never,
]
  ? unknown
  : NonNullable<operations[Name]['parameters']['query']>;

type ContentOf<Name extends OperationName> =
  NonNullable<operations[Name]['requestBody']> extends { content: { 'application/json': infer Json } }
    ? Json
    : string | Uint8Array | Blob;

type BodyOf<Name extends OperationName> = Routes[Name] extends { body: infer Field extends string }
  ? Record<Field, ContentOf<Name>>
  : Routes[Name] extends { consumes: string }
    ? ContentOf<Name>
    : unknown;

/** What an operation takes: its path, query and body as one object. */
export type Input<Name extends OperationName> = Flat<PathOf<Name> & QueryOf<Name> & BodyOf<Name>>;

type Success<Responses> = Responses[keyof Responses & (200 | 201)];

type MediaTypeOf<Name extends OperationName> = Routes[Name] extends { produces: infer Type extends string }
  ? Type
  : 'application/json';

/** What an operation gives. For a stream, that is each of its items. */
export type Output<Name extends OperationName> = [Success<operations[Name]['responses']>] extends [never]
  ? undefined
  : Routes[Name] extends { binary: true }
    ? Uint8Array<ArrayBuffer>
    : Success<operations[Name]['responses']> extends { content: Record<MediaTypeOf<Name>, infer Value> }
      ? Value
      : never;

export interface Page {
  readonly items: unknown[];
  readonly next: unknown;
}

/** The operations that give a page of a list. */
export type ListName = {
  [Name in OperationName]: Output<Name> extends Page ? Name : never;
}[OperationName];

export type Item<Name extends ListName> = Output<Name> extends { items: (infer Each)[] } ? Each : never;

/** The input may be left out where no field of it is required. */
export type Arguments<Name extends OperationName, Options> =
  Record<never, never> extends Input<Name>
    ? [input?: Input<Name>, options?: Options]
    : [input: Input<Name>, options?: Options];
