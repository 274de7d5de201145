import type { GameEditor } from '../editor.ts';
import { Editor } from './editor.tsx';

export const grasshoppersEditor: GameEditor = {
  ruleset: 'grasshoppers',
  Editor,
  blank: {
    ruleset: 'grasshoppers',
    name: 'My patrol',
    profiles: [
      { id: 'fire-team', men: 4, fireRate: 5, hitOn: 5, range: 3, defence: 1 },
      { id: 'gun-team', men: 3, fireRate: 6, hitOn: 5, range: 4, defence: 1 },
      { id: 'guerrillas', men: 3, fireRate: 3, hitOn: 8, range: 2, defence: 1 },
      { id: 'regulars', men: 4, fireRate: 4, hitOn: 6, range: 3, defence: 1 },
    ],
    squad: [{ id: 'alpha', profile: 'fire-team', square: 'D1' }],
    reserves: [{ id: 'bravo', profile: 'fire-team' }],
    contacts: {
      atStart: 2,
      table: [
        { upTo: 10, profile: 'guerrillas' },
        { upTo: 14, profile: 'regulars' },
      ],
    },
    fireMissions: 1,
    par: 10,
  },
};
