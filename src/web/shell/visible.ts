import { useEffect, useState } from 'preact/hooks';

/** A hidden tab has no stream, and polls this often so that its title can say whose move it is. */
export const HIDDEN_POLL_INTERVAL = 10_000;

/** A token may hold only so many streams, and tabs pile up, so only a tab in view follows one. */
export function useVisible(): boolean {
  const [visible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const update = (): void => setVisible(!document.hidden);
    document.addEventListener('visibilitychange', update);
    return () => document.removeEventListener('visibilitychange', update);
  }, []);
  return visible;
}
