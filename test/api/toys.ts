import { EventEmitter, on } from 'node:events';
import { z } from 'zod';
import { operations } from '../../src/app/catalogue.ts';
import { fileSchema, mutation, query, subscription } from '../../src/app/operations/operation.ts';

// Operations that use each feature of a route, and fail or wait when a test says so.

const toy = { tag: 'Toys', summary: 'A toy', access: 'anyone' } as const;
const write = {
  ...toy,
  access: 'read',
  receipt: z.never(),
  repeat: () => Promise.reject(new Error('No key is kept.')),
} as const;
const anything = z.record(z.string(), z.unknown());

const echo = query({
  ...toy,
  name: 'echo',
  route: { method: 'GET', path: '/v1/toys/{id}/parts/{number}', id: 'toyId' },
  input: z.strictObject({
    toyId: z.string(),
    number: z.int(),
    at: z.int().optional(),
    ratio: z.number().optional(),
    flag: z.boolean().optional(),
    text: z.string().optional(),
    sizes: z.array(z.int()).optional(),
  }),
  output: anything,
  run: async (_call, input) => input,
});

const addPart = mutation({
  ...write,
  name: 'addPart',
  route: { method: 'POST', path: '/v1/toys/{id}/parts', id: 'toyId', status: 201 },
  input: z.strictObject({ toyId: z.string(), number: z.int().default(1), notes: z.unknown().optional() }),
  output: z.strictObject({ number: z.int() }),
  run: async (_call, { number }) => ({ number }),
});

const upload = mutation({
  ...write,
  name: 'upload',
  route: { method: 'POST', path: '/v1/toys/sheet', body: 'file', consumes: 'text/csv' },
  input: z.strictObject({ file: fileSchema, dryRun: z.boolean().optional() }),
  output: anything,
  run: async (_call, { file, dryRun }) => ({ size: file.length, start: [...file.subarray(0, 4)], dryRun }),
});

const sheetCsv = query({
  ...toy,
  name: 'sheetCsv',
  route: { method: 'GET', path: '/v1/toys/sheet', produces: 'text/csv' },
  input: z.strictObject({}),
  output: z.string(),
  run: async () => '\uFEFFname\r\nZoë\r\n',
});

const sheet = query({
  ...toy,
  name: 'sheet',
  route: { method: 'GET', path: '/v1/toys/sheet', alternatives: [sheetCsv] },
  input: z.strictObject({}),
  output: z.strictObject({ name: z.string() }),
  run: async () => ({ name: 'Zoë' }),
});

/** What `GET /v1/toys/act` does. */
export const puppet = { act: async (_app): Promise<object> => ({}) };

const act = query({
  ...toy,
  name: 'act',
  route: { method: 'GET', path: '/v1/toys/act' },
  input: z.strictObject({}),
  output: z.strictObject({ done: z.boolean().optional() }),
  run: ({ app }) => puppet.act(app),
});

/** Each `item` that it emits goes to every reader of /v1/toys/radio. */
export const radio = new EventEmitter().setMaxListeners(0);

const listen = subscription({
  ...toy,
  name: 'listen',
  route: { method: 'GET', path: '/v1/toys/radio' },
  input: z.strictObject({}),
  output: anything,
  async open(_call, _input, signal) {
    const batches = on(radio, 'item', { signal });
    return (async function* () {
      try {
        yield* batches;
      } catch (error) {
        if (!signal.aborted) throw error;
      }
    })();
  },
});

export const withToys = [...operations, echo, addPart, upload, sheet, sheetCsv, act, listen];
