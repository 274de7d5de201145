import { useRef } from 'preact/hooks';
import type { Scenario } from '../../../boards/countdown/scene.ts';
import type { Drawing } from '../tools.ts';

/**
 * For a field that scales or moves pieces. Each keystroke is applied to the draft as it was before the first,
 * since "48" is typed by way of "4", which would squash everything.
 */
export function useRetyping({
  document,
  change,
}: Drawing): (gesture: string, make: (before: Scenario) => Scenario) => void {
  const last = useRef<{ gesture: string; before: Scenario; after: Scenario } | undefined>(undefined);
  return (gesture, make) => {
    const before =
      last.current?.gesture === gesture && last.current.after === document ? last.current.before : document;
    last.current = { gesture, before, after: make(before) };
    change(last.current.after, gesture);
  };
}
