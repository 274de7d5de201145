import type { Competition } from '../../competitions/competition.ts';
import { isEvent } from '../../engine/game/events.ts';
import type { Game } from '../../engine/game/game.ts';
import { firstFlaw, NO_EVENTS, type ChainFlaw } from '../../engine/record/chain.ts';
import { sha256 } from '../../engine/record/digest.ts';
import { reasonOf } from '../../store/failures.ts';
import type { Stream } from '../../store/installation/streams.ts';
import { competitionStream } from '../competitions/stream.ts';
import { gameStream } from '../games/stream.ts';

export function isCompetition({ events }: Stream): boolean {
  return events[0]?.type === competitionStream.firstEvent;
}

export function foldStream(stream: Stream): Game | Competition {
  return (isCompetition(stream) ? competitionStream : gameStream).fold(stream.id, stream.events);
}

export function isGame(state: Game | Competition): state is Game {
  return 'ruleset' in state;
}

/** The first thing wrong with a stored stream. Unlike a record, it must hold every secret. */
export function flawIn(stream: Stream): ChainFlaw | undefined {
  const { id, events } = stream;
  const bare = events.findIndex(({ sealed, secret }) => sealed !== null && !secret);
  const broken = firstFlaw(id, NO_EVENTS, bare < 0 ? events : events.slice(0, bare + 1));
  if (broken) return broken;
  if (bare >= 0) return { seq: bare + 1, why: 'it is sealed, and its secret is missing' };
  try {
    foldStream(stream);
    return undefined;
  } catch (error) {
    return { seq: 1, why: `this release cannot read its events (${reasonOf(error).replace(/\.$/, '')})` };
  }
}

export function wrongSeed({ events: [first] }: Stream, seed: string | null): ChainFlaw | undefined {
  const commitment = first && isEvent(first, 'game-created') ? first.data.commitment : null;
  if (commitment === (seed === null ? null : sha256(seed))) return undefined;
  return { seq: 1, why: seed === null ? 'its seed is missing' : 'its seed does not match its commitment' };
}

export function sentenceOn({ id }: Stream, { seq, why }: ChainFlaw): string {
  return `Stream ${id} is broken at seq ${seq}: ${why}.`;
}
