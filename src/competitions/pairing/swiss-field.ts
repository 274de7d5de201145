import type { Competition } from '../competition.ts';
import { clubOf, type Texts } from '../entrants/texts.ts';
import { isForfeit } from '../matches/outcome.ts';
import { standings } from '../standings/table.ts';

export interface Contender {
  readonly id: string;
  readonly points: number;
  readonly club: string | null;
  readonly met: readonly string[];
  readonly hadBye: boolean;
  /** Whether they asked for a bye in another round, past or to come. */
  readonly askedForBye: boolean;
  /** 1 for each match at home and -1 for each away, in order. */
  readonly sides: readonly number[];
}

/** All that pairing a Swiss round needs, as plain data that can be sent to another thread. */
export interface SwissField {
  /** In order of standing. */
  readonly contenders: readonly Contender[];
  /** Those who asked for a bye. */
  readonly resting: readonly string[];
  /** How many rounds must still be possible after this one. */
  readonly roundsAfter: number;
}

export function swissField(competition: Competition, number: number, texts: Texts): SwissField {
  const playing = standings(competition).filter(({ entrant }) => entrant.status === 'active');
  const resting = playing.flatMap(({ entrant }) =>
    entrant.requestedByes.includes(number) ? [entrant.id] : [],
  );
  const contenders = new Map(
    playing.map(({ entrant, points }) => {
      const { id, requestedByes } = entrant;
      const past = { met: new Array<string>(), hadBye: false, sides: new Array<number>() };
      const askedForBye = requestedByes.some((round) => round > number);
      return [id, { id, points, club: clubOf(entrant, texts)?.toLowerCase() ?? null, askedForBye, ...past }];
    }),
  );
  for (const id of resting) contenders.delete(id);

  for (const match of competition.matches.values()) {
    const home = contenders.get(match.home);
    if (home && match.bye === 'bye') home.hadBye = true;
    if (home && match.bye === 'half-bye') home.askedForBye = true;
    if (match.away === null) continue;
    const away = contenders.get(match.away);
    home?.met.push(match.away);
    away?.met.push(match.home);
    if (match.result && isForfeit(match.result.outcome)) continue;
    home?.sides.push(1);
    away?.sides.push(-1);
  }
  return {
    contenders: [...contenders.values()],
    resting,
    roundsAfter: (competition.settings.rounds ?? number + 1) - number,
  };
}
