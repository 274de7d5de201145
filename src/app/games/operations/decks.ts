import { z } from 'zod';
import { cardSchema } from '../../../engine/chance/cards.ts';
import { countDecks } from '../../../engine/game/decks.ts';
import { query } from '../../operations/operation.ts';
import { requireSeq, visit } from '../access.ts';
import { gameSize } from '../size.ts';
import { gameIdInput } from '../views/shapes.ts';
import { atSchema } from './read.ts';

const deckSchema = z
  .strictObject({
    deck: z.string().describe('Its name, as in `card-flipped`.'),
    remaining: z.int().describe('How many cards it holds.'),
    cards: z
      .array(cardSchema)
      .describe(
        'The cards that you have not seen leave it. Unless some are `hidden`, it holds exactly these.',
      ),
    hidden: z.int().describe('How many of `cards` have gone to a hand that you may not see.'),
    drawn: z.array(cardSchema).describe('The cards that you have seen leave it since it was last shuffled.'),
  })
  .meta({ id: 'CountedDeck', description: 'One deck, as far as the caller can count its cards.' });

export const decks = query({
  name: 'decks',
  tag: 'Play',
  summary: 'List the cards that remain in each deck',
  description:
    'Use it to make up real decks for a fork. Cards are sorted by suit and rank, which says nothing of the order that they will come in.',
  access: 'anyone',
  route: { method: 'GET', path: '/v1/games/{id}/decks', id: 'gameId' },
  input: z.strictObject({ ...gameIdInput, at: atSchema }),
  output: z
    .strictObject({
      seq: z.int().describe('The event after which they were counted.'),
      decks: z.array(deckSchema),
    })
    .meta({ id: 'Decks', description: "A game's decks, as the caller may know them." }),
  cost: 300,
  size: gameSize,
  async run(call, { gameId, at }) {
    const { game, known } = await visit(call, gameId);
    const seq = at ?? game.head.seq;
    requireSeq(game, 'at', seq);
    const { games } = call.app;
    return {
      seq,
      decks: countDecks(await games.rewind(game, seq), await games.allEvents(gameId, 0, seq), known),
    };
  },
});
