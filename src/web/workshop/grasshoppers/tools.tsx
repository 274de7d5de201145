import type { VNode } from 'preact';
import { GRASSHOPPERS_TERRAIN as TERRAIN } from '../../../rulesets/workshop.ts';
import { Swatch, type TerrainKind } from '../../boards/grasshoppers/mat.tsx';
import type { Scenario } from '../../boards/grasshoppers/scene.ts';
import { SideMark } from '../../parts/side-mark.tsx';
import { capitalised } from '../../parts/words.ts';
import type { List } from './edits.ts';

/** One that neither paints nor places selects and moves. */
export interface Tool {
  readonly name: string;
  readonly icon: VNode;
  readonly paints?: TerrainKind;
  readonly places?: List;
}

export const MOVE: Tool = { name: 'Move', icon: <span aria-hidden="true">↖</span> };

const TOOLS: readonly Tool[] = [
  MOVE,
  { name: 'Squad unit', icon: <SideMark index={0} />, places: 'squad' },
  { name: 'Enemy unit', icon: <SideMark index={1} />, places: 'enemy' },
  { name: 'Objective', icon: <span aria-hidden="true">★</span>, places: 'objectives' },
  ...Object.values(TERRAIN).map(({ kind }) => ({
    name: capitalised(kind),
    icon: <Swatch kind={kind} />,
    paints: kind,
  })),
];

function effectOf(kind: TerrainKind, { houseRules }: Scenario): string {
  if (kind === 'river') return 'No unit can enter it.';
  const { cover, slow, blocksSight } = TERRAIN[kind];
  const effects = [
    `Cover ${houseRules?.cover?.[kind] ?? cover}`,
    slow && 'slow',
    blocksSight && 'blocks sight',
  ];
  return `${effects.filter(Boolean).join(', ')}.`;
}

function adviceOn({ paints, places }: Tool, scenario: Scenario): string {
  if (paints) return `Press a square, or drag across several. ${effectOf(paints, scenario)}`;
  return places
    ? 'Press a square to put one there.'
    : 'Drag a piece, or press it and then press where it goes.';
}

interface Props {
  readonly scenario: Scenario;
  readonly tool: Tool;
  readonly onTool: (tool: Tool) => void;
}

export function Tools({ scenario, tool, onTool }: Props): VNode {
  return (
    <>
      <div class="patrol-tools" role="group" aria-label="Tools" data-press="repeatable">
        {TOOLS.map((each) => (
          <button key={each.name} class="compact" aria-pressed={each === tool} onClick={() => onTool(each)}>
            {each.icon} {each.name}
          </button>
        ))}
      </div>
      <p class="soft small" role="status">
        {adviceOn(tool, scenario)}
      </p>
    </>
  );
}
