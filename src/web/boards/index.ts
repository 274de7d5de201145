import './board.css';
import type { Board } from './board.ts';
import { countdown } from './countdown/index.tsx';
import { grasshoppers } from './grasshoppers/index.tsx';

export const BOARDS: readonly Board[] = [countdown, grasshoppers];

export function boardOf(ruleset: string): Board | undefined {
  return BOARDS.find((board) => board.ruleset === ruleset);
}

export function titleOf(ruleset: string): string {
  return boardOf(ruleset)?.title ?? ruleset;
}
