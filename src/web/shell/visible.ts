import { useEffect, useState } from 'preact/hooks';

const HIDDEN_POLL_INTERVAL = 10_000;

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

/** A hidden tab has no stream, and refreshes nothing. This is for the little that its title needs, to say whose move it is. */
export function useReloadWhileHidden(reload: () => void, wanted: boolean): void {
  const visible = useVisible();
  useEffect(() => {
    if (visible || !wanted) return undefined;
    const timer = setInterval(reload, HIDDEN_POLL_INTERVAL);
    return () => clearInterval(timer);
  }, [visible, wanted]);
}
