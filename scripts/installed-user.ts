// check-install.js compiles and runs this beside the installed package, which is all that it may use.
import { possibleTypes, typePolicies } from 'skirmish-umpire/apollo';
import { createClient, type Schemas } from 'skirmish-umpire/client';
import { getDataID } from 'skirmish-umpire/relay';
import { fromRecord, type Countdown } from 'skirmish-umpire/rules';
import { verify, type Report } from 'skirmish-umpire/verify';

async function fetched(url: URL): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} gave ${response.status}.`);
  return response.text();
}

/** A page must name a script, and each of its scripts and styles must be served. */
async function loadPage(url: URL): Promise<void> {
  const parts = (await fetched(url)).match(/(?<=(src|href)=")[^"]+\.(js|css)(?=")/g) ?? [];
  if (!parts.some((part) => part.endsWith('.js'))) throw new Error(`${url} has no script.`);
  for (const part of parts) await fetched(new URL(part, url));
}

/** Opens the pages, plays Orchard Farm against a bot, and gives the game's record. */
export async function visit(url: string): Promise<string> {
  for (const page of ['/', '/graphiql', '/docs/']) await loadPage(new URL(page, url));
  await fetched(new URL('/openapi.json', url));
  await fetched(new URL('/graphql?query={scenarios{items{id}}}', url));
  if (typePolicies.Soldier?.keyFields !== false || !possibleTypes.GameState?.includes('CountdownState'))
    throw new Error("skirmish-umpire/apollo lacks the schema's types.");
  if (getDataID({ cacheId: 'Game:1' }) !== 'Game:1')
    throw new Error('skirmish-umpire/relay does not key by cacheId.');

  const { token } = await createClient({ url }).createPlayer({ name: 'Ann' });
  const umpire = createClient({ url, token });
  const { id: gameId }: Schemas['Game'] = await umpire.createGame({
    scenario: 'orchard-farm',
    seats: [
      { side: 'british', player: 'me' },
      { side: 'german', bot: 'greedy' },
    ],
  });
  // @ts-expect-error Proves that the package's types are not `any`: a game needs its id.
  void (() => umpire.game({}));

  let head: string | undefined;
  for await (const event of umpire.gameEvents({ gameId })) {
    head = event.hash;
    if (event.type !== 'to-act' || !event.data.toAct.includes('british')) continue;
    const { forms } = await umpire.options({ gameId });
    const type = forms[0]?.type;
    const command: Schemas['Command'] =
      type === 'place' ? { type, distance: 0 } : { type: type === 'deploy' ? type : 'pass' };
    await umpire.play({ gameId, side: 'british', command });
  }

  const record = await umpire.record({ gameId });
  const report: Report = verify(record, { head });
  if (report.verdict !== 'sound') throw new Error(report.summary);
  if (fromRecord<Countdown>(record).state.turn === 0)
    throw new Error('skirmish-umpire/rules did not fold the record.');
  return JSON.stringify(record);
}
