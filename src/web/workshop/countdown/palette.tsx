import type { ComponentChildren, VNode } from 'preact';
import { pathThrough } from '../../boards/countdown/measure.ts';
import { capitalised } from '../../parts/words.ts';
import { STOCK } from './layout/stock.ts';
import { SELECT, type Tool } from './tools.ts';

/** Each is drawn in a box from -5 to 5. */
const ICONS = {
  Select: 'M-2.5-4v7l2-1.6L1 4.2l1.3-.7L1 .8h2.5Z',
  Outline: 'M-4 3L-3-3 0-1 4-3.5 3 3.5Z',
  Objective: 'M0-4L1-1.4 3.8-1.2 1.7.6 2.4 3.2 0 1.8-2.4 3.2-1.7.6-3.8-1.2-1-1.4Z',
  Squad: 'M-4 2a1.5 1.5 0 1 0 0-.1M1 2a1.5 1.5 0 1 0 0-.1M-1.5-2a1.5 1.5 0 1 0 0-.1',
  Measure: 'M-4.5-1.5h9v3h-9ZM-2.5-1.5v1.5M0-1.5v2M2.5-1.5v1.5',
  Sight: 'M-4.5 0Q0-5 4.5 0Q0 5-4.5 0ZM-1.2 0a1.2 1.2 0 1 0 0-.1',
  Mirror: 'M0-4.5v9M-1.5-3v6h-3ZM1.5-3v6h3Z',
  Photo: 'M-4.5-2.5h2l1-1h3l1 1h2v6h-9ZM-1.6.5a1.6 1.6 0 1 0 0-.1',
  Zoom: 'M-4-1a3 3 0 1 0 0-.1M1.2 1.2L4 4M-2.3-1h2.6M-1-2.3v2.6',
};

interface ButtonProps {
  readonly label: string;
  readonly pressed?: boolean;
  readonly onClick: () => void;
  /** Lets a mouse drag it straight onto the table. */
  readonly onGrab?: () => void;
  readonly children: ComponentChildren;
}

function PaletteButton({ label, pressed, onClick, onGrab, children }: ButtonProps): VNode {
  return (
    <button
      aria-pressed={pressed}
      onClick={onClick}
      onPointerDown={({ pointerType }) => pointerType === 'mouse' && onGrab?.()}
    >
      <svg viewBox="-5 -5 10 10" aria-hidden="true">
        {children}
      </svg>
      {label}
    </button>
  );
}

interface Props {
  readonly tool: Tool;
  readonly zoomed: boolean;
  readonly onTool: (tool: Tool) => void;
  readonly onZoom: () => void;
  readonly onDialog: (dialog: 'Mirror' | 'Photo') => void;
}

const TOOLS: readonly (readonly [keyof typeof ICONS, Tool])[] = [
  ['Outline', { type: 'outline', kind: 'solid', corners: [] }],
  ['Objective', { type: 'objective' }],
  ['Squad', { type: 'squad', squad: { men: 5, weapon: 'rifle', leader: true, gunner: true } }],
  ['Measure', { type: 'measure' }],
  ['Sight', { type: 'sight' }],
];

export function Palette({ tool, zoomed, onTool, onZoom, onDialog }: Props): VNode {
  return (
    <div class="panel palette" role="group" aria-label="Tools">
      <PaletteButton label="Select" pressed={tool.type === 'select'} onClick={() => onTool(SELECT)}>
        <path d={ICONS.Select} />
      </PaletteButton>
      {STOCK.map((stock) => {
        const take = (): void => onTool({ type: 'stock', stock });
        return (
          <PaletteButton
            key={stock.id}
            label={capitalised(stock.id)}
            pressed={tool.type === 'stock' && tool.stock === stock}
            onClick={take}
            onGrab={take}
          >
            <path class={`stock-${stock.kind}`} d={`${pathThrough(stock.outline)}Z`} />
          </PaletteButton>
        );
      })}
      {TOOLS.map(([label, own]) => (
        <PaletteButton key={label} label={label} pressed={tool.type === own.type} onClick={() => onTool(own)}>
          <path d={ICONS[label]} />
        </PaletteButton>
      ))}
      {(['Mirror', 'Photo'] as const).map((label) => (
        <PaletteButton key={label} label={label} onClick={() => onDialog(label)}>
          <path d={ICONS[label]} />
        </PaletteButton>
      ))}
      <PaletteButton label="Zoom" pressed={zoomed} onClick={onZoom}>
        <path d={ICONS.Zoom} />
      </PaletteButton>
    </div>
  );
}
