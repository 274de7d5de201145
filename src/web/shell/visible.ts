import { useEffect, useState } from 'preact/hooks';

/** A browser has six connections to a host for all its tabs, so only a tab in view may hold a stream open. */
export function useVisible(): boolean {
  const [visible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const update = (): void => setVisible(!document.hidden);
    document.addEventListener('visibilitychange', update);
    return () => document.removeEventListener('visibilitychange', update);
  }, []);
  return visible;
}
