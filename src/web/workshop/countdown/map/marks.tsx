import type { ComponentChildren, VNode } from 'preact';
import { distance, inchesText, pathThrough, viewBoxOf } from '../../../boards/countdown/measure.ts';
import type { Point } from '../../../boards/countdown/scene.ts';
import { initialsOf } from '../../../boards/countdown/soldiers.tsx';
import { sideClass } from '../../../parts/side-mark.tsx';
import type { NamedFault } from '../../editor.ts';
import { faultsAt } from '../../faults.ts';
import { formation, sideOf } from '../layout/adding.ts';
import { boundsOf, centreOf, clamp, fitted, moved, type Table } from '../layout/geometry.ts';
import { hasOutline, type Piece } from '../layout/pieces.ts';
import type { Drawing } from '../tools.ts';
import type { Handle } from './handles.ts';
import { Sight } from './sight.tsx';

/** In pixels, the least radius of a counter, and the least that has room for initials. */
const COUNTER = { least: 6, lettered: 8 };

/** `scale` is in pixels to an inch. */
interface Scaled {
  readonly scale: number;
}

function radiusAt(scale: number): number {
  return Math.max(0.6 * scale, COUNTER.least);
}

/** Its children are drawn in pixels, about a point of the table. */
function At({
  point,
  scale,
  look,
  children,
}: Scaled & { point: Point; look: string; children: ComponentChildren }): VNode {
  return (
    <g class={look} transform={`translate(${point.x} ${-point.y}) scale(${1 / scale})`}>
      {children}
    </g>
  );
}

function Counter({ at, side, name, scale }: Scaled & { at: Point; side: number; name?: string }): VNode {
  const radius = radiusAt(scale);
  return (
    <At point={at} scale={scale} look={`man ${sideClass(side)}`}>
      <rect x={-radius} y={-radius} width={2 * radius} height={2 * radius} rx={side === 0 ? radius : 2} />
      {name && radius >= COUNTER.lettered && <text font-size={radius * 0.95}>{initialsOf({ name })}</text>}
    </At>
  );
}

export function Counters({ pieces, scale }: Scaled & { pieces: readonly Piece[] }): VNode {
  return (
    <>
      {pieces.map(
        (piece) =>
          piece.type === 'soldier' && (
            <Counter
              key={piece.pointer}
              at={piece.item.at}
              side={piece.side}
              name={piece.name}
              scale={scale}
            />
          ),
      )}
    </>
  );
}

/** A line round each piece. */
export function Rings({ pieces, look, scale }: Scaled & { pieces: readonly Piece[]; look: string }): VNode {
  return (
    <>
      {pieces.map((piece) =>
        hasOutline(piece) ? (
          piece.points.length > 0 && (
            <path key={piece.pointer} class={look} d={`${pathThrough(piece.points)}Z`} />
          )
        ) : (
          <At key={piece.pointer} point={centreOf(piece.points)} scale={scale} look={look}>
            <circle r={radiusAt(scale) * 1.3 + 2} />
          </At>
        ),
      )}
    </>
  );
}

export function Handles({
  handles,
  corner,
  scale,
}: Scaled & { handles: readonly Handle[]; corner: number | undefined }): VNode {
  return (
    <>
      {handles.map(({ type, at, corner: own }, index) => (
        <At
          key={index}
          point={at}
          scale={scale}
          look={`handle handle-${type}${type === 'corner' && own === corner ? ' current' : ''}`}
        >
          {type === 'side' ? (
            <rect x="-5.5" y="-5.5" width="11" height="11" />
          ) : (
            <circle r={type === 'turn' ? 10 : 6} />
          )}
          {type === 'turn' && <path d="M4.5 2A5 5 0 1 1 4-3M4.5-6.5v4h-4" />}
          {type === 'midpoint' && <path d="M-3 0h6M0-3v6" />}
        </At>
      ))}
    </>
  );
}

/** What the tool has drawn so far, and what it would do at the cursor. */
export function ToolMarks({
  drawing: { document, tool },
  cursor,
  scale,
}: Scaled & { drawing: Drawing; cursor: Point | undefined }): VNode {
  const aim = cursor ? [cursor] : [];
  const dots = (points: readonly Point[]): VNode[] =>
    points.map((point, index) => (
      <At key={index} point={point} scale={scale} look="handle">
        <circle r={index === 0 ? 7 : 4} />
      </At>
    ));
  const line = tool.type === 'measure' && tool.from ? [tool.from, tool.to ?? cursor ?? tool.from] : [];
  return (
    <>
      {tool.type === 'stock' && cursor && (
        <path
          class="ghost"
          d={`${pathThrough(fitted(moved(tool.stock.outline, cursor), document.table))}Z`}
        />
      )}
      {tool.type === 'squad' && cursor && (
        <g opacity="0.55">
          {formation(tool.squad.men, cursor, document.table).map((at, index) => (
            <Counter key={index} at={at} side={sideOf(document, tool.squad, cursor)} scale={scale} />
          ))}
        </g>
      )}
      {tool.type === 'outline' && tool.corners.length > 0 && (
        <>
          <path class="ghost" d={pathThrough([...tool.corners, ...aim])} />
          {dots(tool.corners)}
        </>
      )}
      {line.length > 0 && <path class="tape" d={pathThrough(line)} />}
      {dots(line)}
      {tool.type === 'sight' && tool.from && (
        <>
          <svg
            y={-document.table.depth}
            width={document.table.width}
            height={document.table.depth}
            viewBox={viewBoxOf(document.table)}
          >
            <Sight document={document} from={tool.from} />
          </svg>
          {dots([tool.from])}
        </>
      )}
      {tool.type !== 'select' && cursor && (
        <At point={cursor} scale={scale} look="cursor">
          <path d="M-9 0h18M0-9v18" />
        </At>
      )}
    </>
  );
}

/** Words just above a point, which slide so as to stay over the table. */
function Label({
  at,
  table,
  look,
  children,
}: {
  at: Point;
  table: Table;
  look: string;
  children: ComponentChildren;
}): VNode {
  const [across, up] = [clamp(at.x / table.width, 0, 1), clamp(at.y / table.depth, 0, 1)];
  const translate = `${-100 * across}% ${up > 0.85 ? 'calc(100% + 14px)' : '-14px'}`;
  return (
    <span class={`map-label ${look}`} style={{ left: `${100 * across}%`, bottom: `${100 * up}%`, translate }}>
      {children}
    </span>
  );
}

export function MeasureLabel({
  drawing: { document, tool },
  cursor,
}: {
  drawing: Drawing;
  cursor: Point | undefined;
}): VNode | null {
  const to = tool.type === 'measure' && (tool.to ?? cursor);
  if (tool.type !== 'measure' || !tool.from || !to) return null;
  return (
    <Label at={centreOf([tool.from, to])} table={document.table} look="length">
      <span role="status">{inchesText(distance(tool.from, to))}</span>
    </Label>
  );
}

/** One faulty piece tells its fault, which is a selected one if possible. The others give their names. */
export function FaultLabels({
  drawing,
  faulty,
  faults,
}: {
  drawing: Drawing;
  faulty: readonly Piece[];
  faults: readonly NamedFault[];
}): VNode {
  const told = faulty.find((piece) => drawing.selected.includes(piece)) ?? faulty[0];
  return (
    <div aria-hidden="true">
      {faulty.map((piece) => (
        <Label
          key={piece.pointer}
          at={{ x: centreOf(piece.points).x, y: boundsOf(piece.points).high.y }}
          table={drawing.document.table}
          look={piece === told ? 'fault told' : 'fault'}
        >
          {piece === told ? faultsAt(faults, piece.pointer)[0]?.text : `! ${piece.name}`}
        </Label>
      ))}
    </div>
  );
}
