import { figure, medians, millisecondsFor } from '../rig/figures.ts';
import { BUILT_IN, playAll, scriptGame, signUp, type Player } from '../rig/games.ts';
import { HttpConnection, request, together } from '../rig/http-connection.ts';
import { organiserOn, resultsFile } from '../rig/organiser.ts';
import type { Stage, Umpire } from '../rig/stage.ts';
import type { Row } from '../rig/table.ts';

const METRICS_TOKEN = 'bench';
const WRITERS = 32;
const COMMANDS_A_GAME = 4;
const GAMES_A_LEAGUE = 500;

/** Unfinished games of every built-in scenario, a few commands in. */
async function fill(umpire: Umpire, everyone: readonly Player[], games: number): Promise<void> {
  const scenarios = Object.keys(BUILT_IN);
  await together(umpire.url, WRITERS, async (line, writer) => {
    const players = [everyone[writer], everyone[(writer + 1) % WRITERS]];
    for (let index = writer; index < games; index += WRITERS) {
      const plot = { scenario: scenarios[index % scenarios.length], players, length: COMMANDS_A_GAME };
      await playAll(line, await scriptGame(umpire, line, plot));
    }
  });
}

/** An installation with `games` games, and leagues in proportion. It gives the requests for its pages. */
async function installation(stage: Stage, games: number) {
  const umpire = await stage.umpire(0, { env: { METRICS_TOKEN } });
  const everyone = await signUp(umpire, WRITERS);
  await fill(umpire, everyone, games);
  const [{ headers }] = everyone;
  const league = await HttpConnection.with(umpire.url, async (line) => {
    const post = organiserOn(line, everyone[0]);
    let id = '';
    for (let made = 0; made < games; made += GAMES_A_LEAGUE) {
      ({ id } = await post('', { name: 'Season', format: 'league' }));
      await post(`/${id}/results`, resultsFile(GAMES_A_LEAGUE));
    }
    // A service in use has worker threads, which a game between bots starts.
    const seats = BUILT_IN['orchard-farm'].sides.map((side) => ({ side: side.id, bot: 'tactician' }));
    await line.json(
      'POST',
      '/v1/games',
      { scenario: { ...BUILT_IN['orchard-farm'], turns: 1 }, seats },
      headers,
    );
    return id;
  });
  // Autovacuum would do this within a minute.
  await umpire.pool.query('ANALYZE');
  const page = (path: string) => request('GET', path, undefined, headers);
  const pages = {
    'all games': page('/v1/games?limit=20'),
    'my games': page('/v1/games?player=me&status=active&limit=20'),
    standings: page(`/v1/competitions/${league}/standings`),
  };
  return { url: umpire.url, pages };
}

export async function growth(stage: Stage): Promise<Row[]> {
  const games = stage.quick ? 3000 : 10_000;
  const small = await installation(stage, games / 10);
  const large = await installation(stage, games);

  const results = [];
  for (const name of Object.keys(large.pages)) {
    const timing =
      ({ url, pages }: typeof large) =>
      () =>
        HttpConnection.with(url, (line) => millisecondsFor(() => line.send(pages[name])));
    const ms = await medians({ warmUp: 150, rounds: 150 }, { small: timing(small), large: timing(large) });
    results.push({ name, ratio: ms.large / ms.small, ...ms });
  }
  const metrics = await HttpConnection.with(large.url, (line) =>
    line.send(request('GET', '/metrics', undefined, { authorization: `Bearer ${METRICS_TOKEN}` })),
  );
  const resident = Number(/^process_resident_memory_bytes (\d+)/m.exec(String(metrics))?.[1]);
  return [
    {
      measure: 'A page, with ten times the games stored',
      value: Math.max(...results.map(({ ratio }) => ratio)),
      target: ['at most', 1.5],
      figures: `The worst of: ${results.map(({ name, large, small }) => `${name}, ${figure(large)} and ${figure(small)} ms`).join('; ')}`,
    },
    {
      measure: `Memory, with ${figure(games)} unfinished games`,
      value: resident / 1e6,
      unit: 'MB',
      target: ['under', 400],
      figures: 'Resident, worker threads included',
    },
  ];
}
