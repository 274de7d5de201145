import { BriefingPanel } from './briefing.tsx';
import type { WorkshopPanel } from './editor.ts';
import { JsonPanel } from './json.tsx';

/** The tabs that follow the game's own editor. */
export const PANELS: readonly WorkshopPanel[] = [
  { title: 'Briefing', Panel: BriefingPanel },
  { title: 'JSON', Panel: JsonPanel },
];
