import { z } from 'zod';

/** `store/notices/game-marks.sql` gives these. */
const GAME_MARKS = ['self-play', 'fork', 'bots-only', 'against-bot', 'try'] as const;

export const markSchema = z.enum(GAME_MARKS).meta({
  id: 'GameMark',
  description:
    'What sets a game apart. In `self-play` one player holds both sides, a `fork` began from a position of another game, `bots-only` has a built-in bot in every seat, `against-bot` sets a player against one, and a `try` plays a reviewed move again. More may be added.',
});

export const excludeSchema = z
  .array(markSchema)
  .max(20)
  .optional()
  .describe('Leave out whatever is about a game that has any of these marks.');

export function marksAmong(stored: readonly string[]): z.infer<typeof markSchema>[] {
  return GAME_MARKS.filter((mark) => stored.includes(mark));
}
