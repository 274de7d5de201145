function onPhone(): boolean {
  return matchMedia('(width < 48rem)').matches;
}

/** A phone has the orders below the table. This brings the table to the top of its screen, or as near as a banner allows. */
export function showTable(): void {
  if (!onPhone()) return;
  document.querySelector('.stage')?.scrollIntoView();
  // The banner about another game's clock stays at the top of the screen. That about this game's goes when the table shows.
  const banner = [...document.querySelectorAll('.clock-alert')].find((each) => !each.closest('.orders'));
  scrollBy(0, -(banner?.clientHeight ?? 0));
}

/** On a phone this leaves half the screen for what follows the headline. */
export function showResult(headline: Element): void {
  headline.scrollIntoView({ block: onPhone() ? 'center' : 'nearest' });
}
