import type { VNode } from 'preact';
import type { Passage } from './passages.ts';
import type { Playback } from './playback.ts';

const ICONS = {
  back: 'M3 2h2v12H3zM14 2v12L6 8z',
  forward: 'M11 2h2v12h-2zM2 2v12l8-6z',
  play: 'M4 2v12l10-6z',
  pause: 'M3 2h4v12H3zM9 2h4v12H9z',
};

function Key({
  icon,
  label,
  onClick,
}: {
  icon: keyof typeof ICONS;
  label: string;
  onClick: () => void;
}): VNode {
  return (
    <button class="compact" aria-label={label} title={label} onClick={onClick}>
      <svg viewBox="0 0 16 16" width="14" height="14" aria-hidden="true">
        <path d={ICONS[icon]} fill="currentColor" />
      </svg>
    </button>
  );
}

interface Props {
  readonly passages: readonly Passage[];
  readonly latest: number;
  /** The event that the table shows. It differs from the cursor while that position cannot be fetched. */
  readonly shown: number;
  readonly playback: Playback;
}

export function Replay({ passages, latest, shown, playback: { cursor, mode, seek, play } }: Props): VNode {
  const before = passages.findLast(({ last }) => last < cursor)?.last ?? 1;
  const after = passages.find(({ last }) => last > cursor)?.last ?? latest;
  const playing = mode === 'playing';
  return (
    <section class="replay" aria-label="Replay" data-press="repeatable">
      <Key icon="back" label="Step back" onClick={() => seek(before)} />
      <Key
        icon={playing ? 'pause' : 'play'}
        label={playing ? 'Pause' : 'Replay'}
        onClick={playing ? () => seek(cursor) : play}
      />
      <Key icon="forward" label="Step forward" onClick={() => seek(after)} />
      <input
        type="range"
        aria-label="Moment of the game"
        min={1}
        max={latest}
        value={cursor}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <a class="small" href={`?at=${shown}`} title="A link to this moment">
        Event {shown} of {latest}
      </a>
      <p class="soft small" role="status">
        {shown !== cursor && `Waiting for the service to send event ${cursor}…`}
      </p>
    </section>
  );
}
