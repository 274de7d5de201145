/** A phone has the orders below the table. This brings the table to the top of its screen. */
export function showTable(): void {
  if (matchMedia('(width < 48rem)').matches) document.querySelector('.stage')?.scrollIntoView();
}
