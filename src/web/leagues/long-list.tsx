import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

const SEARCHABLE_FROM = 13;
const AT_FIRST = 100;

interface Props<Item> {
  readonly items: readonly Item[];
  /** What the search box is for, such as "Find a name". */
  readonly find: string;
  readonly textOf: (item: Item) => string;
  /** An `<li>` with a key. */
  readonly children: (item: Item) => VNode;
}

/** A list that can be searched once it is long, and that hides its later items behind a button. */
export function LongList<Item>({ items, find, textOf, children }: Props<Item>): VNode {
  const [sought, setSought] = useState('');
  const [shown, setShown] = useState(AT_FIRST);
  const found = items.filter((item) => textOf(item).toLowerCase().includes(sought.trim().toLowerCase()));
  return (
    <div class="stack">
      {(items.length >= SEARCHABLE_FROM || sought) && (
        <input
          type="search"
          class="no-print"
          aria-label={find}
          placeholder={find}
          value={sought}
          onInput={({ currentTarget }) => setSought(currentTarget.value)}
        />
      )}
      <ul class="plain ruled">{found.slice(0, shown).map((item) => children(item))}</ul>
      {sought && found.length === 0 && <p class="soft">Nothing here has that in it.</p>}
      {found.length > shown && <button onClick={() => setShown(shown * 2)}>Show more</button>}
    </div>
  );
}
