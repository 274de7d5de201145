import './double-press.css';

/** Milliseconds. A press that comes sooner than this after the last was made before its outcome could be read. */
const INTERVAL = 400;
/** How many pixels the second half of a double press may stray. A thumb strays further than a mouse. */
const SLACK = { mouse: 5, touch: 22 };

/** `data-press` marks anything else that acts on a click as `once`, and what is safe to hammer as `repeatable`. */
const CONTROLS = 'button, a, summary, [data-press="once"]';
const REPEATABLE = 'textarea, [data-press="repeatable"]';

interface Spot {
  readonly x: number;
  readonly y: number;
  readonly mouse: boolean;
}

function within(event: Event, selector: string): Element | null {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

function guardedControl(event: Event): Element | null {
  return within(event, REPEATABLE) ? null : within(event, CONTROLS);
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Listens ahead of every handler on the page, to what a person did, and not to what a script dispatched. */
function intercept<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  addEventListener(type, (event) => event.isTrusted && listener(event), { capture: true });
}

function slackOf({ mouse }: Spot): number {
  return mouse ? SLACK.mouse : SLACK.touch;
}

let uncovering: number | undefined;

/** Covers the spot for a moment, so that a tool that drives the browser waits for it, instead of losing a click. */
function cover(spot: Spot): void {
  const { style, classList } = document.body;
  style.setProperty('--press-x', `${spot.x}px`);
  style.setProperty('--press-y', `${spot.y}px`);
  style.setProperty('--press-slack', `${slackOf(spot) + 1}px`);
  classList.add('just-pressed');
  clearTimeout(uncovering);
  uncovering = window.setTimeout(() => classList.remove('just-pressed'), INTERVAL);
}

function guardPointer(): void {
  let spot: Spot = { x: 0, y: 0, mouse: true };
  let last: (Spot & { readonly at: number }) | undefined;

  function repeats({ detail, timeStamp }: MouseEvent): boolean {
    if (!last) return false;
    // The system counts a mouse's clicks at the speed that its user has set. Phones do not all count taps.
    if (spot.mouse && detail > 1) return true;
    const strayed = Math.max(Math.abs(spot.x - last.x), Math.abs(spot.y - last.y));
    return timeStamp - last.at < INTERVAL && strayed <= slackOf(last);
  }

  intercept('pointerdown', ({ clientX: x, clientY: y, pointerType }) => {
    spot = { x, y, mouse: pointerType === 'mouse' };
  });
  // Otherwise the second press would move the focus, or select text.
  intercept('mousedown', (event) => {
    if (repeats(event)) swallow(event);
  });
  intercept('click', (event) => {
    if (event.detail === 0) return;
    const repeated = repeats(event);
    if (repeated) swallow(event);
    last = repeated || guardedControl(event) ? { ...spot, at: event.timeStamp } : undefined;
    if (last) cover(last);
  });
}

function guardKeyboard(): void {
  let last: { readonly control: Element; readonly at: number } | undefined;

  intercept('keydown', (event) => {
    if (event.key !== 'Enter' && event.key !== ' ') last = undefined;
    else if (event.key === 'Enter' && event.repeat && !within(event, REPEATABLE)) swallow(event);
  });
  intercept('input', () => (last = undefined));
  // A dialog that opens or closes puts the focus on a control that the player did not choose.
  intercept('focusin', (event) => {
    if (last && event.target instanceof Element && within(event, 'dialog') !== last.control.closest('dialog'))
      last = { ...last, control: event.target };
  });
  // A click that a key made has a `detail` of 0.
  intercept('click', (event) => {
    const control = event.detail === 0 ? guardedControl(event) : null;
    if (last?.control === control && event.timeStamp - last.at < INTERVAL) swallow(event);
    last = control ? { control, at: event.timeStamp } : undefined;
  });
}

/**
 * Makes a double click, a double tap, and a held or repeated Enter count as one press, on every page. It cannot be left
 * to each control, since the second half lands on whatever the first has put in its place. A press elsewhere acts at once.
 */
export function ignoreDoublePresses(): void {
  guardPointer();
  guardKeyboard();
}
