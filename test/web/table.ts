import type { Locator, Page } from 'playwright-core';

export function button(within: Page | Locator, name: string | RegExp) {
  return within.getByRole('button', { name, exact: true });
}

/** Presses a button that asks first, and agrees. */
export async function confirm(within: Page | Locator, name: string) {
  await button(within, name).click();
  await button(within.getByRole('dialog'), name).click();
}

export function heading(page: Page, name: string | RegExp) {
  return page.getByRole('heading', { name, exact: true });
}

export function gameIdOf(page: Page) {
  return new URL(page.url()).pathname.split('/').at(-1);
}

export function shownSeq(page: Page) {
  return page.getByLabel('Moment of the game').inputValue().then(Number);
}

/** Does something that makes a command, and waits until the page shows its outcome. */
export async function moving(page: Page, act: () => Promise<unknown>) {
  const before = await shownSeq(page);
  await act();
  await page.getByText(`Event ${before} of`).waitFor({ state: 'detached' });
}

/** Makes the moves that `move` chooses, each time that `ready` appears, until the game ends. */
export async function playOut(page: Page, ready: string, move: () => Promise<unknown>) {
  const over = heading(page, 'Who had the luck?');
  for (;;) {
    await button(page, ready).or(over).waitFor();
    if (await over.isVisible()) return;
    await moving(page, move);
  }
}

/** Countdown: waits for the fives, and then shoots with whoever is ready. */
export function fightOut(page: Page) {
  return playOut(page, 'Pass', async () => {
    const wait = page.getByLabel('Wait for an easier phase');
    if (await wait.getByText('Until fives').count()) {
      await wait.selectOption('5');
      return button(page, 'Pass').click();
    }
    await page.getByRole('group', { name: 'Ready to act' }).getByRole('button').first().click();
    return button(page, /^Shoot /)
      .first()
      .click();
  });
}

/** Where a point of a square table is on the screen. */
export async function pixelOf(page: Page, inches: number, { x, y }) {
  const box = await page.locator('.surface').boundingBox();
  return [box.x + (box.width * x) / inches, box.y + box.height * (1 - y / inches)] as const;
}

/** Presses Tab until the focus is on the control that `name` starts the name of. */
export async function tabTo(page: Page, name: string) {
  for (let presses = 0; presses < 60; presses++) {
    await page.keyboard.press('Tab');
    const focused = await page.evaluate<string>(
      `document.activeElement.getAttribute('aria-label') ?? document.activeElement.textContent`,
    );
    if (focused.startsWith(name)) return;
  }
  throw new Error(`Tab never reaches ${name}.`);
}

/** At a real table, enters a card by its rank and suit, or a die by its face. */
export async function report(page: Page, ...keys: string[]) {
  for (const name of keys) await page.getByRole('dialog').getByRole('button', { name, exact: true }).tap();
}
