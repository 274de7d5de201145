function onPhone(): boolean {
  return matchMedia('(width < 48rem)').matches;
}

/** A phone has the orders below the table. This brings the table to the top of its screen. */
export function showTable(): void {
  if (onPhone()) document.querySelector('.stage')?.scrollIntoView();
}

/** On a phone this leaves half the screen for what follows the headline. */
export function showResult(headline: Element): void {
  headline.scrollIntoView({ block: onPhone() ? 'center' : 'nearest' });
}
