import type { VNode } from 'preact';
import { rankName, RANKS } from '../../parts/card.tsx';
import type { Turn } from '../board.ts';

export function phaseName(phase: string): string {
  return phase === '6' ? 'sixes' : `${rankName(phase)}s`;
}

/** The phases that a pass may wait for. */
export function waitsOf(turn: Turn | null): string[] {
  return (turn?.options ?? []).flatMap(({ command }) => (command.type === 'pass' && command.until) || []);
}

interface Props {
  /** Undefined before the count starts. */
  readonly phase: string | undefined;
  readonly until: string | undefined;
  /** The phases that can be chosen. */
  readonly waits: readonly string[];
  readonly onWait: (until: string | undefined) => void;
}

/** The countdown, from aces to twos. Its buttons are a shortcut, as the orders have the same choice. */
export function PhaseTrack({ phase, until, waits, onWait }: Props): VNode {
  const now = RANKS.findIndex((rank) => rank === phase);
  return (
    <ol class="plain phases" aria-label="Phases">
      {RANKS.map((rank, index) => (
        <li
          key={rank}
          class={index < now ? 'past' : rank === until ? 'awaited' : undefined}
          aria-current={index === now && 'step'}
        >
          {waits.includes(rank) ? (
            <button
              tabIndex={-1}
              title={`Wait for ${phaseName(rank)}`}
              aria-pressed={rank === until}
              onClick={() => onWait(rank === until ? undefined : rank)}
            >
              {rank}
            </button>
          ) : (
            rank
          )}
        </li>
      ))}
    </ol>
  );
}
