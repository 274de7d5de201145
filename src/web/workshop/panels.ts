import { BriefingPanel } from './briefing.tsx';
import type { WorkshopPanel } from './editor.ts';
import { FairnessPanel } from './fairness/panel.tsx';
import { HouseRulesPanel } from './house-rules/panel.tsx';
import { JsonPanel } from './json.tsx';
import { PrintPanel } from './print.tsx';

/** The tabs that follow the game's own editor. */
export const PANELS: readonly WorkshopPanel[] = [
  { title: 'House rules', Panel: HouseRulesPanel },
  { title: 'Is it fair?', Panel: FairnessPanel, drawsTable: true },
  { title: 'Briefing', Panel: BriefingPanel },
  { title: 'Print', Panel: PrintPanel, drawsTable: true },
  { title: 'JSON', Panel: JsonPanel },
];
