import './card.css';
import type { VNode } from 'preact';

// U+FE0E asks for the text glyph, where a phone would draw an emoji.
export const SUITS = [
  { letter: 'C', name: 'clubs', sign: '♣\uFE0E', red: false },
  { letter: 'D', name: 'diamonds', sign: '♦\uFE0E', red: true },
  { letter: 'H', name: 'hearts', sign: '♥\uFE0E', red: true },
  { letter: 'S', name: 'spades', sign: '♠\uFE0E', red: false },
] as const;

/** From high to low. */
export const RANKS = ['A', 'K', 'Q', 'J', '10', '9', '8', '7', '6', '5', '4', '3', '2'] as const;

const RANK_NAMES = 'ace king queen jack ten nine eight seven six five four three two'.split(' ');

export function rankName(rank: string): string {
  return RANK_NAMES[RANKS.findIndex((each) => each === rank)] ?? rank;
}

function faceOf(card: string): { rank: string; sign: string; red: boolean; name: string } {
  const rank = card.slice(0, -1);
  const suit = SUITS.find(({ letter }) => card.endsWith(letter));
  if (suit) return { rank, sign: suit.sign, red: suit.red, name: `${rankName(rank)} of ${suit.name}` };
  const red = card === 'XR';
  return { rank: 'Jk', sign: red ? '☆' : '★', red, name: `${red ? 'red' : 'black'} joker` };
}

export function cardName(card: string): string {
  return faceOf(card).name;
}

/** A playing card, which turns over as it appears. Null is face down. Its size follows the font's. */
export function Card({ card }: { card: string | null }): VNode {
  if (card === null) return <span class="card face-down" role="img" aria-label="a card, face down" />;
  const { rank, sign, red, name } = faceOf(card);
  return (
    <span class="card" role="img" aria-label={name}>
      <span class={red ? 'card-face red' : 'card-face'}>
        <b>{rank}</b>
        <i>{sign}</i>
      </span>
    </span>
  );
}

export function Die({ sides, face }: { sides: number; face: number }): VNode {
  return (
    <span class="die" role="img" aria-label={`a D${sides} showing ${face}`}>
      <b>{face}</b>
      <small>D{sides}</small>
    </span>
  );
}
