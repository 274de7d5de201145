import type { GameEditor } from './editor.ts';

export const EDITORS: readonly GameEditor[] = [];
