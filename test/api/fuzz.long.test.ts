// FUZZ_SEED tries other inputs, and FUZZ_SCALE more of them.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { verify } from '../../src/rulesets/verify.ts';
import { DATABASES } from '../support/database.ts';
import { BOTH_SEATS, DUEL, ok } from '../support/games.ts';
import { commandInput, everything, graphqlAt, PLAY } from '../support/graphql.ts';
import { fitting, oddText, spoilt } from '../support/oddities.ts';
import { endpoints, send } from '../support/requests.ts';
import { serviceOn, type TestService } from '../support/service.ts';
import { tour } from '../support/tour.ts';

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const SCALE = Number(process.env.FUZZ_SCALE ?? 1);
const INTERNALS =
  /prisma|postgres|sqlstate|node_modules|\.[jt]s:\d|TypeError|RangeError|Cannot read|\[object |\bat \S+ \(/i;

let draws = 0;
const some = (arbitrary, count: number) =>
  fc.sample(arbitrary, { seed: SEED * 100_000 + draws++, numRuns: count * SCALE });
const builtIn = (name: string) => JSON.parse(readFileSync(`scenarios/${name}.json`, 'utf8'));

let service: TestService;
let document, calls, ann;
const findings: string[] = [];

beforeAll(async () => {
  service = await serviceOn(DATABASES.at(-1), { allowPrivateWebhooks: true });
  ({ calls, ann } = await tour(service));
  document = await ok(service.get('/openapi.json'));
});
afterAll(() => service?.close());
afterEach(() => {
  const logged = service.logs.splice(0).filter((line) => line.includes('"level":"error"'));
  expect([...findings.splice(0), ...logged]).toEqual([]);
});

const note = (input, what: string) =>
  void findings.push(`${what}\nfrom ${JSON.stringify(input)?.slice(0, 2000)}`);

/** `send` throws at a 500, and at any reply that the OpenAPI document does not allow. */
async function attempt(by, name: string, input) {
  const reply = await send(by, name, input, { listen: false }).catch((error) => note(input, error.message));
  if (reply?.status >= 500 || (reply?.status >= 400 && INTERNALS.test(JSON.stringify(reply.body))))
    note(input, `${name} gave ${JSON.stringify(reply.body)}`);
  return reply ?? { status: 500 };
}

async function expectReadable(field: string, type: string, id: string, cause: unknown) {
  const { errors } = await graphqlAt(service.url, ann.token).ask(
    `query ($id: String!) { ${field} ${everything(type)} }`,
    { id },
  );
  if (errors) note(cause, `${field} gave ${JSON.stringify(errors[0])}`);
}

async function expectSoundGame(gameId: string, cause: unknown) {
  await expectReadable('game(id: $id)', 'Game', gameId, cause);
  await expectReadable('record(gameId: $id)', 'GameRecord', gameId, cause);
  const [board, commentary, record] = await Promise.all(
    ['board', 'commentary', 'record'].map((name) => attempt(ann, name, { gameId })),
  );
  if (
    !/^<svg/.test(board.body) ||
    /="[^"]*(NaN|Infinity|undefined)[^"]*"/.test(board.body.replaceAll(/(aria-|data-)[\w-]+="[^"]*"/g, ''))
  )
    note(cause, 'The board is not drawn.');
  if (commentary.status !== 200) note(cause, 'There is no commentary.');
  const { verdict, summary } = verify(record.body);
  if (verdict !== 'sound' && verdict !== 'unfinished') note(cause, summary);
}

/** Deploys, makes a few of the moves that are offered, and concedes. */
async function playOut(gameId: string, cause: unknown) {
  for (let move = 0; move < 6; move++) {
    await expectReadable('options(gameId: $id)', 'Options', gameId, cause);
    const { side, options = [], forms = [] } = (await attempt(ann, 'options', { gameId })).body ?? {};
    const owed = forms.find(({ type }) => type === 'deploy' || type === 'place');
    const usual = owed && { type: owed.type, ...(owed.type === 'place' && { distance: 0 }) };
    const command = move === 5 ? { type: 'concede' } : (usual ?? options.at(move % 2 ? 0 : -2)?.command);
    const { status, body } = await attempt(ann, 'play', { gameId, side, command });
    if (status !== 200) return note(cause, `${JSON.stringify(command)} was refused: ${body?.detail}`);
    if (body.status !== 'active') return;
  }
}

test.each(['orchard-farm', 'hamlet-sweep'])(
  'a spoilt %s is refused, or else can be read, drawn and played',
  async (name) => {
    let accepted = 0;
    for (const scenario of some(spoilt(builtIn(name)), 60)) {
      const stored = await attempt(ann, 'createScenario', { scenario });
      if (stored.status !== 201) continue;
      accepted++;
      const seats = stored.body.sides.map((side) => ({ side, player: 'me' }));
      const { id } = await ok(send(ann, 'createGame', { scenario: stored.body.id, seats }));
      await playOut(id, scenario);
      await expectSoundGame(id, scenario);
    }
    expect(accepted).toBeGreaterThan(3);
  },
);

test.each([
  ['countdown', DUEL, BOTH_SEATS, { soldier: ['r1', 'b1'], target: ['r2', 'b2'], until: ['7', 'a'] }],
  [
    'grasshoppers',
    'hamlet-sweep',
    [{ side: 'squad', player: 'me' }],
    {
      unit: ['alpha'],
      target: ['bunker-crew'],
      reserve: ['gun'],
      to: ['D2', 'e1'],
      at: ['F7'],
      card: ['2C', 'KH'],
    },
  ],
])(
  'an odd command of %s is refused or played, over REST and GraphQL, and the record stays sound',
  async (ruleset, scenario, seats, known) => {
    const name = `${ruleset[0].toUpperCase()}${ruleset.slice(1)}CommandInput`;
    const commands = fitting(document, document.components.schemas[name], known).filter(
      ({ type }) => type !== 'concede',
    );
    const chance = fc.record({
      cards: fc.array(fc.oneof(fc.constantFrom('AS', 'XR', '2h'), oddText), { maxLength: 2 }),
      dice: fc.array(fc.integer({ min: 0, max: 7 }), { maxLength: 3 }),
    });
    const statuses = new Set();
    for (const mode of ['seeded', 'reported']) {
      const game = await ok(send(ann, 'createGame', { scenario, seats, chance: mode }));
      let [side] = game.toAct;
      for (const [command, reported] of some(
        fc.tuple(fc.oneof(commands, commands.chain(spoilt)), chance),
        70,
      )) {
        const input = { gameId: game.id, side, command, ...(mode === 'reported' && reported) };
        await attempt(ann, 'preview', input);
        const { status, body } = await attempt(ann, 'play', input);
        statuses.add(status);
        side = body?.toAct?.[0] ?? side;
        if (status === 200 || typeof command.type !== 'string') continue;
        const { errors } = await graphqlAt(service.url, ann.token).ask(PLAY, {
          input: { ...input, command: commandInput(ruleset, command) },
        });
        if (errors?.some(({ extensions }) => extensions.code === 'internal-error'))
          note(input, 'GraphQL failed.');
      }
      await expectSoundGame(game.id, mode);
    }
    expect([...statuses]).toEqual(expect.arrayContaining([200, 400, 422]));
  },
);

test('a spoilt results file is refused, or else its standings can be read and its export imports', async () => {
  const rows = [
    ['id', 'round', 'date', 'home', 'away', 'result', 'outcome'],
    ['1', '1', '2026-01-13', 'Cara', 'Dev', '2-1', ''],
    ['2', '2', '14/01/2026', 'Dev', 'Eli', '½-½', 'draw'],
    ['3', '2', '', 'Cara', '', 'bye', ''],
  ];
  const cell = fc.oneof(
    oddText,
    fc.constantFrom('99999999999-0', '1e308-1', '2147483648', '31/02/2026', '1-Jan', '+/-', '"', 'Cara'),
  );
  const edits = fc.tuple(
    fc.nat(3),
    fc.nat(6),
    cell,
    fc.constantFrom(',', ';', '\t'),
    fc.constantFrom('utf8', 'utf8', 'utf16le', 'latin1'),
  );
  const sheets = edits.map(([row, column, text, separator, encoding]) =>
    Buffer.from(
      rows
        .with(row, rows[row].with(column, text))
        .map((each) => each.join(separator))
        .join('\n'),
      encoding,
    ),
  );
  let accepted = 0;
  for (const file of some(fc.oneof(sheets, sheets, sheets, fc.uint8Array({ maxLength: 200 })), 60)) {
    const format = ['league', 'swiss', 'round-robin', 'knockout'][accepted % 4];
    const { id: competitionId } = await ok(send(ann, 'createCompetition', { name: 'Files', format }));
    if ((await attempt(ann, 'importResults', { competitionId, file })).status !== 200) continue;
    accepted++;
    await expectReadable('standings(competitionId: $id)', 'Standings', competitionId, String(file));
    await expectReadable('matches(competitionId: $id)', 'MatchPage', competitionId, String(file));
    const { body } = await attempt(ann, 'resultsCsv', { competitionId });
    const again = await attempt(ann, 'importResults', { competitionId, file: body });
    if (again.body?.added !== 0) note(String(file), `Its export gave ${JSON.stringify(again.body)}`);
  }
  expect(accepted).toBeGreaterThan(3);
});

/** An operation's whole input as one schema. */
function inputSchema({ operation: { route }, path }) {
  const { parameters, requestBody } = document.paths[route.path][route.method.toLowerCase()];
  const [media] = Object.values(requestBody?.content ?? {});
  const body = route.body
    ? { properties: { [route.body]: media.schema }, required: [route.body] }
    : document.components.schemas[media?.schema.$ref.split('/').at(-1)];
  const named = parameters
    .filter(({ name }) => name)
    .map(({ name, schema }) => [path.get(name) ?? name, schema]);
  return {
    type: 'object',
    properties: { ...Object.fromEntries(named), ...body?.properties },
    required: [...path.values(), ...(body?.required ?? [])],
  };
}

test('no operation fails on odd bodies, cursors or query values, and all that they make can be read', async () => {
  const played = calls.filter(({ status }) => status < 400);
  for (const [name, endpoint] of endpoints) {
    const { by, input } = played.findLast((call) => call.name === name);
    const known = Object.fromEntries(Object.entries(input).map(([field, value]) => [field, [value]]));
    const made = fitting(document, inputSchema(endpoint), known);
    const isEmpty = Object.keys(inputSchema(endpoint).properties).length === 0;
    const inputs = some(
      Object.keys(input).length > 0 ? fc.oneof(made, spoilt(input)) : made,
      isEmpty ? 1 : 12,
    );
    const cursors = endpoint.query.includes('after')
      ? some(oddText, 6).map((after) => ({ ...input, after }))
      : [];
    for (const odd of [...inputs, ...cursors]) {
      // Nothing is ever posted to a URL that the fuzz made up.
      if (typeof odd.url === 'string') odd.url = `not a URL ${odd.url}`;
      await attempt(by, name, odd);
    }
  }

  for (const { id } of (await ok(send(ann, 'competitions', { limit: 1000 }))).items.filter(
    ({ name }) => name !== 'Files',
  )) {
    await expectReadable('competition(id: $id)', 'Competition', id, id);
    await expectReadable('standings(competitionId: $id)', 'Standings', id, id);
    await expectReadable('history(competitionId: $id, limit: 1000)', 'HistoryPage', id, id);
  }
  await expectReadable('player(id: $id)', 'PlayerProfile', ann.id, ann.id);
});
