import { z } from 'zod';

/** Names that differ only in case, spacing, Unicode form or invisible characters are the same name. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
}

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
  .meta({ id: 'PlayerRef', description: 'A player, with the name that he has now.' });
