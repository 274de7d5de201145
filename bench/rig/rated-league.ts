import type { Player } from './games.ts';
import type { HttpConnection } from './http-connection.ts';
import { organiserOn } from './organiser.ts';

/** A rated league that these players have entered, and a file of that many matches between them. */
export async function ratedLeague(
  line: HttpConnection,
  organiser: Player,
  players: readonly Player[],
  rows: number,
) {
  const post = organiserOn(line, organiser);
  const { id } = await post('', { name: 'Season', format: 'league', rated: true });
  const entrants: { id: string; name: string }[] = [];
  for (const player of players)
    entrants.push(await organiserOn(line, player)(`/${id}/entrants`, { player: 'me' }));
  const lines = Array.from({ length: rows }, (_, row) => {
    const step = 1 + (Math.floor(row / entrants.length) % (entrants.length - 1));
    const [home, away] = [row, row + step].map((index) => entrants[index % entrants.length].name);
    return `${row},${home},${away},`;
  });
  const importing = (matches: readonly string[]) => {
    const file = ['id,home,away,result', ...matches].join('\n');
    return () => post(`/${id}/results`, file);
  };
  return {
    path: `/v1/competitions/${id}`,
    entrants,
    importResults: importing(lines.map((fixture, row) => `${fixture}${row % 4}-${row % 3}`)),
    importFixtures: importing(lines),
  };
}
