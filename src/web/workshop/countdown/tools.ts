import type { Point, Scenario } from '../../boards/countdown/scene.ts';
import type { Squad } from './layout/adding.ts';
import type { Piece, Terrain } from './layout/pieces.ts';

/** What a press on the table does. */
export type Tool =
  | { readonly type: 'select' }
  | { readonly type: 'stock'; readonly stock: Terrain }
  | { readonly type: 'objective' }
  | { readonly type: 'squad'; readonly squad: Squad }
  /** It draws new terrain of this `kind`, unless it redraws the piece that is `replacing`. */
  | {
      readonly type: 'outline';
      readonly kind: Terrain['kind'];
      readonly corners: readonly Point[];
      readonly replacing?: Piece;
    }
  | { readonly type: 'measure'; readonly from?: Point; readonly to?: Point }
  | { readonly type: 'sight'; readonly from?: Point };

export const SELECT: Tool = { type: 'select' };

export interface Selection {
  readonly pointers: readonly string[];
  /** While one outline is being reshaped, the corner that is chosen. */
  readonly corner?: number | undefined;
}

/** What the map, the palette and the forms all work on. */
export interface Drawing {
  readonly document: Scenario;
  readonly pieces: readonly Piece[];
  readonly selected: readonly Piece[];
  /** The selected piece, if it is alone and has an outline. */
  readonly outlined: Piece | undefined;
  readonly corner: number | undefined;
  readonly tool: Tool;
  /** In inches, what places are rounded to. */
  readonly step: number;
  readonly select: (pieces: readonly Piece[], corner?: number) => void;
  readonly setTool: (tool: Tool) => void;
  readonly change: (document: Scenario, gesture?: string) => void;
  /** Changes the draft to one with more pieces, selects those, and puts the tool down. */
  readonly add: (document: Scenario) => void;
}

export function hintFor({ tool, selected, outlined, corner }: Drawing): string {
  switch (tool.type) {
    case 'stock':
      return `Tap the table where the ${tool.stock.id} goes.`;
    case 'objective':
      return 'Tap the table where the objective goes.';
    case 'squad':
      return 'Tap the table where the squad stands.';
    case 'outline':
      return tool.corners.length < 3
        ? 'Tap each corner in turn.'
        : 'Tap more corners, or the first one to finish.';
    case 'measure':
      return 'Drag from one place to another, or tap each.';
    case 'sight':
      return 'Tap or drag to where a soldier might stand.';
    case 'select':
      if (corner !== undefined) return 'Drag a corner to move it, or a + to add one.';
      if (outlined) return 'Drag to move. Squares resize, ↻ turns.';
      return selected.length > 0 ? 'Drag to move.' : 'Choose something to add, or tap a piece to change it.';
  }
}
