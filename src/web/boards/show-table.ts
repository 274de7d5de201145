import { useEffect, useState } from 'preact/hooks';

const PHONE = '(width < 48rem)';

function onPhone(): boolean {
  return matchMedia(PHONE).matches;
}

/** Whether the screen is as narrow as a phone's. It follows a turn of the device. */
export function useOnPhone(): boolean {
  const [narrow, setNarrow] = useState(onPhone);
  useEffect(() => {
    const media = matchMedia(PHONE);
    const follow = (): void => setNarrow(media.matches);
    media.addEventListener('change', follow);
    return () => media.removeEventListener('change', follow);
  }, []);
  return narrow;
}

/** A phone has the orders below the table. This brings the table to the top of its screen, or as near as a banner allows. */
export function showTable(): void {
  if (!onPhone()) return;
  document.querySelector('.stage')?.scrollIntoView();
  // Only the banner about another game's clock stays on the screen with the table.
  const banner = [...document.querySelectorAll('.clock-alert')].find((each) => !each.closest('.orders'));
  scrollBy(0, -(banner?.clientHeight ?? 0));
}

/** On a phone this leaves half the screen for what follows the headline. */
export function showResult(headline: Element): void {
  headline.scrollIntoView({ block: onPhone() ? 'center' : 'nearest' });
}
