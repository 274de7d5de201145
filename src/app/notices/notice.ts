import { z } from 'zod';
import { timeSchema } from '../operations/operation.ts';

export const noticeSchema = z
  .strictObject({
    type: z.enum(['your-turn', 'invited', 'game-ended']).meta({
      id: 'NoticeType',
      description: '`game-ended` is for a game that has finished or been cancelled.',
    }),
    gameId: z.string(),
    side: z.string().describe('My side: the one to act, the one reserved for me, or the one that I had.'),
    seq: z.int().describe("The game's latest event when the notice was made."),
    at: timeSchema,
  })
  .meta({ id: 'Notice', description: 'A game of mine needs me, or has ended.' });
