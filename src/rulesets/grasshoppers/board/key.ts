import { svg, type Markup } from '../../../engine/svg/markup.ts';
import { capitalised } from '../../../text/words.ts';
import { terrainKindSchema, type Ground } from '../scenario/terrain.ts';
import { ENEMY, SQUAD } from '../unit.ts';
import { blast, CROSS, fireArrow, moveArrow, RING, toll } from './action.ts';
import { counter, LOW_AMMO, pennant, placed, SANDBAGS } from './counters.ts';
import { COLOURS, MAT } from './layout.ts';
import { tile } from './mat.ts';

interface Entry {
  readonly sign: Markup;
  readonly name: string;
  readonly note?: string;
}

const MIDDLE = { x: 0, y: 0 };
const ACROSS = [
  { x: -15, y: 0 },
  { x: 16, y: 0 },
];

const MARKS: readonly Entry[] = [
  { sign: placed(MIDDLE, counter(SQUAD, 4), 0.7), name: 'Squad unit, and its men' },
  { sign: placed(MIDDLE, counter(ENEMY, 3), 0.7), name: 'Enemy unit, and its men' },
  { sign: placed({ x: 0, y: -4 }, SANDBAGS, 0.5), name: 'Dug in' },
  { sign: LOW_AMMO, name: 'Low on ammunition' },
  { sign: placed({ x: -3, y: -2 }, pennant(5)), name: 'Objective, and its points' },
  { sign: moveArrow(ACROSS, COLOURS.ink), name: 'Moved' },
  { sign: fireArrow(ACROSS, COLOURS.ink), name: 'Fired' },
  { sign: blast({ x: -14, y: -10 }, 28, 20), name: 'Mortar strike' },
  { sign: toll(2), name: 'Men lost' },
  { sign: placed(MIDDLE, CROSS, 0.6), name: 'Wiped out' },
  { sign: placed(MIDDLE, RING, 0.42), name: 'Arrived, or melted away' },
];

function terrainEntries(ground: Ground): Entry[] {
  return terrainKindSchema.options
    .flatMap((kind) => ground.find((terrain) => terrain.kind === kind) ?? [])
    .map(({ kind, cover, slow, blocksSight, passable }) => {
      const notes = [
        cover > 0 && `cover ${cover}`,
        slow && 'slow',
        blocksSight && 'blocks sight',
        !passable && 'cannot be entered',
      ];
      return {
        sign: tile(kind, MIDDLE, 0.38),
        name: capitalised(kind),
        note: notes.filter(Boolean).join(', '),
      };
    });
}

/** What each mark means, and each kind of terrain that is on this table. */
export function key(ground: Ground): Markup {
  const x = MAT.left + MAT.size + 38;
  const lines = [...MARKS, ...terrainEntries(ground)].map(({ sign, name, note }, index) => {
    const y = MAT.top + 15 + 34 * index;
    const words = svg`<text x="${x + 26}" y="${y + (note ? -2 : 4.5)}" font-size="13">${name}</text>`;
    const small =
      note && svg`<text x="${x + 26}" y="${y + 11}" font-size="11" fill="${COLOURS.faint}">${note}</text>`;
    return svg`${placed({ x, y }, sign)}${words}${small}`;
  });
  return svg`${lines}`;
}
