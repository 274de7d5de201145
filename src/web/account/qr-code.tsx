import type { VNode } from 'preact';
import { encode } from 'uqr';

export function QrCode({ text, label }: { text: string; label: string }): VNode {
  const { size, data } = encode(text, { border: 4 });
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      width="225"
      height="225"
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={modules.join('')} />
    </svg>
  );
}
