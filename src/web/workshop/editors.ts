import { countdownEditor } from './countdown/index.tsx';
import type { GameEditor } from './editor.ts';

export const EDITORS: readonly GameEditor[] = [countdownEditor];
