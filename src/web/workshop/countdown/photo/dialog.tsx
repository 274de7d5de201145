import type { TargetedPointerEvent, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ARROWS } from '../../../boards/arrows.ts';
import type { Point } from '../../../boards/countdown/scene.ts';
import { useAction } from '../../../parts/action.ts';
import { Dialog } from '../../../parts/dialog.tsx';
import { ErrorMessage } from '../../../parts/error-message.tsx';
import { FileButton } from '../../file-button.tsx';
import { clamped } from '../layout/geometry.ts';
import { isConvex, type Corners } from './perspective.ts';
import { photographIn, squaredUp } from './squaring.ts';

const NAMES = ['Far left', 'Far right', 'Near right', 'Near left'];
const FIRST_GUESS: Corners = [
  { x: 0.2, y: 0.15 },
  { x: 0.8, y: 0.15 },
  { x: 0.9, y: 0.85 },
  { x: 0.1, y: 0.85 },
];
const PREVIEW_WIDTH = 1200;

interface PickerProps {
  readonly photograph: ImageBitmap;
  readonly corners: Corners;
  readonly onChange: (corners: Corners) => void;
}

function CornerPicker({ photograph, corners, onChange }: PickerProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const shape = photograph.width / photograph.height;
  const height = Math.ceil(PREVIEW_WIDTH / shape);
  useLayoutEffect(
    () => canvas.current?.getContext('2d')?.drawImage(photograph, 0, 0, PREVIEW_WIDTH, height),
    [photograph],
  );

  function put(index: number, point: Point): void {
    const at = (place: 0 | 1 | 2 | 3): Point =>
      place === index ? clamped(point, { width: 1, depth: 1 }) : corners[place];
    onChange([at(0), at(1), at(2), at(3)]);
  }

  function drag(
    index: number,
    { currentTarget, pointerId, clientX, clientY }: TargetedPointerEvent<HTMLElement>,
  ): void {
    const box = canvas.current?.getBoundingClientRect();
    if (box && currentTarget.hasPointerCapture(pointerId))
      put(index, { x: (clientX - box.left) / box.width, y: (clientY - box.top) / box.height });
  }

  function nudge(index: number, { x, y }: Point, event: KeyboardEvent): void {
    const arrow = ARROWS.get(event.key);
    if (!arrow) return;
    event.preventDefault();
    const step = event.shiftKey ? 0.05 : 0.005;
    put(index, { x: x + arrow.x * step, y: y - arrow.y * step });
  }

  return (
    <div class="corner-picker" style={{ '--shape': shape }} data-press="repeatable">
      <canvas ref={canvas} width={PREVIEW_WIDTH} height={height} role="img" aria-label="Your photograph" />
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={corners.map(({ x, y }) => `${x},${y}`).join(' ')} />
      </svg>
      {corners.map((corner, index) => (
        <button
          key={index}
          style={{ left: `${100 * corner.x}%`, top: `${100 * corner.y}%` }}
          onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
          onPointerMove={(event) => drag(index, event)}
          onKeyDown={(event) => nudge(index, corner, event)}
        >
          <span>{NAMES[index]}</span>
        </button>
      ))}
    </div>
  );
}

interface Props {
  readonly hasOne: boolean;
  readonly onKeep: (picture: Blob | undefined) => Promise<void>;
  readonly onClose: () => void;
}

export function PhotoDialog({ hasOne, onKeep, onClose }: Props): VNode {
  const [photograph, setPhotograph] = useState<ImageBitmap>();
  const [corners, setCorners] = useState(FIRST_GUESS);
  const { busy, error, run } = useAction();
  const [a, b, c, d] = corners;
  const keep = (picture: Blob | undefined): Promise<void> => onKeep(picture).then(onClose);

  return (
    <Dialog title="Trace a photograph" onClose={onClose}>
      <p>
        {photograph
          ? 'Drag each ring to that corner of the table.'
          : 'Take it from as high as you can, with all four corners of the table in view. It stays in this browser.'}
      </p>
      {photograph && <CornerPicker photograph={photograph} corners={corners} onChange={setCorners} />}
      {!isConvex(corners) && (
        <p class="error-message" role="alert">
          The rings are out of order. They go clockwise round the table.
        </p>
      )}
      <ErrorMessage error={error} />
      <div class="row">
        <FileButton
          label="Choose a photograph"
          accept="image/*"
          onFile={(file) => run(() => photographIn(file).then(setPhotograph))}
        />
        {photograph && <button onClick={() => setCorners([b, c, d, a])}>Turn a quarter</button>}
        {hasOne && !photograph && (
          <button onClick={() => run(() => keep(undefined))}>Remove the photograph</button>
        )}
      </div>
      <div class="row apart">
        <button onClick={onClose}>Go back</button>
        {photograph && (
          <button
            class="primary"
            disabled={busy || !isConvex(corners)}
            onClick={() => run(async () => keep(await squaredUp(photograph, corners)))}
          >
            Square it up
          </button>
        )}
      </div>
    </Dialog>
  );
}
