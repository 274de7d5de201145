import { counted, listed } from '../text/words.ts';

/** What an export holds, from the counts in its closing line. */
export function holdingsText({ player = 0, stream = 0, event = 0 }: Partial<Record<string, number>>): string {
  return listed([
    counted(player, 'player'),
    counted(stream, 'game or competition', 'games and competitions'),
    counted(event, 'event'),
  ]);
}
