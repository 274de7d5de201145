import { countdownEditor } from './countdown/index.tsx';
import type { GameEditor } from './editor.ts';
import { grasshoppersEditor } from './grasshoppers/index.ts';

export const EDITORS: readonly GameEditor[] = [countdownEditor, grasshoppersEditor];
