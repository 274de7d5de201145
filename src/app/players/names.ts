import { z } from 'zod';
import { nameKey } from '../../text/names.ts';

export const nameSchema = z
  .string()
  .max(100)
  .refine((name) => nameKey(name) !== '', 'must not be blank')
  .refine((name) => !/\p{Cc}/u.test(name), 'must not hold control characters, such as a line break');

export const playerRefSchema = z
  .strictObject({
    id: z.string(),
    name: z.string().nullable().describe('Null once the player has erased it.'),
  })
  .meta({ id: 'PlayerRef', description: 'A player, with their current name.' });
