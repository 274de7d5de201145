import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cardName, RANKS, SUITS } from '../../parts/card.tsx';
import { capitalised } from '../../parts/words.ts';
import type { Answer, Need } from './report.ts';

function CardPad({ jokers, onPick }: { jokers: number | undefined; onPick: (card: string) => void }): VNode {
  const [rank, setRank] = useState<string>();
  function pick(card: string): void {
    setRank(undefined);
    onPick(card);
  }
  return (
    <>
      <div class="pad" role="group" aria-label="Its rank">
        {RANKS.toReversed().map((each) => (
          <button key={each} aria-pressed={each === rank} onClick={() => setRank(each)}>
            {each}
          </button>
        ))}
        {['XR', 'XB'].slice(0, jokers).map((joker) => (
          <button key={joker} class={joker === 'XR' ? 'joker red' : 'joker'} onClick={() => pick(joker)}>
            {capitalised(cardName(joker))}
          </button>
        ))}
      </div>
      <div class="pad suits" role="group" aria-label="Its suit">
        {SUITS.map(({ letter, name, sign, red }) => (
          <button
            key={letter}
            class={red ? 'red' : undefined}
            aria-label={name}
            disabled={!rank}
            onClick={() => pick(`${rank}${letter}`)}
          >
            {sign}
          </button>
        ))}
      </div>
    </>
  );
}

function DiePad({ sides, onPick }: { sides: number; onPick: (face: number) => void }): VNode {
  return (
    <div class="pad faces" role="group" aria-label="Its face">
      {Array.from({ length: sides }, (_, index) => (
        <button key={index} onClick={() => onPick(index + 1)}>
          {index + 1}
        </button>
      ))}
    </div>
  );
}

interface Props {
  readonly need: Need;
  /** How many a deck has, if house rules say. */
  readonly jokers: number | undefined;
  readonly onPick: (value: Answer['value']) => void;
}

/** The keys for one card or die. */
export function Pad({ need, jokers, onPick }: Props): VNode {
  return need.kind === 'card' ? (
    <CardPad jokers={jokers} onPick={onPick} />
  ) : (
    <DiePad sides={need.sides} onPick={onPick} />
  );
}
