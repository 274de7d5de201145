import './side-mark.css';
import type { VNode } from 'preact';

/** The first side is blue and round, and the second red and square, wherever they are drawn. */
export function sideClass(index: number): string {
  return index === 0 ? 'first-side' : 'second-side';
}

export function SideMark({ index }: { index: number }): VNode {
  return <span class={`side-mark ${sideClass(index)}`} />;
}
