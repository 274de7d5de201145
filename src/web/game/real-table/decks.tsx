import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from '../../../client/index.ts';
import type { GameEvent } from '../../boards/board.ts';
import { cardName, RANKS, SUITS } from '../../parts/card.tsx';
import { Loaded, useLoadOnce } from '../../parts/load.tsx';
import { capitalised, counted } from '../../parts/words.ts';
import { useSession } from '../../shell/session.tsx';
import type { GameHistory } from '../live.ts';

/** True for a fork that inherited cards, and has drawn none of its own yet. */
export function isUnplayedFork(events: readonly GameEvent[]): boolean {
  const forked = events.findIndex(({ type }) => type === 'forked');
  const lastCard = events.findLastIndex(({ type }) => type === 'card-flipped');
  return lastCard >= 0 && lastCard < forked;
}

function ranksIn(cards: readonly string[], suit: string): string {
  return RANKS.filter((rank) => cards.includes(`${rank}${suit}`)).join(' ');
}

function jokersIn(cards: readonly string[]): string {
  return cards
    .filter((card) => card.startsWith('X'))
    .map(cardName)
    .join(', ');
}

function Deck({ deck, remaining, cards, drawn }: Schemas['CountedDeck']): VNode {
  return (
    <table class="deck small">
      <caption>
        {capitalised(deck)} deck: {counted(remaining, 'card')} left
      </caption>
      <thead>
        <tr>
          <th scope="col">Suit</th>
          <th scope="col">Take out</th>
          <th scope="col">Leave in</th>
        </tr>
      </thead>
      <tbody>
        {SUITS.map(({ letter, name, sign, red }) => (
          <tr key={letter}>
            <th scope="row" class={red ? 'red' : undefined} aria-label={name}>
              {sign}
            </th>
            <td>{ranksIn(drawn, letter)}</td>
            <td>{ranksIn(cards, letter)}</td>
          </tr>
        ))}
        <tr>
          <th scope="row" aria-label="jokers">
            ★
          </th>
          <td>{jokersIn(['XR', 'XB'].filter((joker) => !cards.includes(joker)))}</td>
          <td>{jokersIn(cards)}</td>
        </tr>
      </tbody>
    </table>
  );
}

function Counted({ history: { game } }: { history: GameHistory }): VNode {
  const { api } = useSession();
  const load = useLoadOnce(() => api.decks({ gameId: game.id, at: game.seq }), [api, game.id], [game.seq]);
  return (
    <div class="stack tight">
      <p class="small">
        For each deck, start with a full pack and both jokers, take out the cards listed, and shuffle the
        rest. Any cards in your hand are among those that you take out.
      </p>
      <Loaded load={load}>{({ decks }) => decks.map((deck) => <Deck key={deck.deck} {...deck} />)}</Loaded>
    </div>
  );
}

/** How to make real decks match the game's. */
export function Decks({
  history,
  startsOpen = false,
}: {
  history: GameHistory;
  startsOpen?: boolean;
}): VNode {
  const [open, setOpen] = useState(startsOpen);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Make up the decks</summary>
      {open && <Counted history={history} />}
    </details>
  );
}
