import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { TextField } from '../parts/field.tsx';
import { Loaded, useLoad } from '../parts/load.tsx';
import { Panel } from '../parts/page.tsx';

const SHOWN = 10;

interface Props<Item> {
  readonly title: string;
  readonly find: (input: {
    search: string;
    limit: number;
  }) => Promise<{ items: Item[]; next: string | null }>;
  readonly children: (item: Item) => ComponentChildren;
}

export function Search<Item extends { id: string }>({ title, find, children }: Props<Item>): VNode {
  const [search, setSearch] = useState('');
  const load = useLoad(() => find({ search: search.trim(), limit: SHOWN }), [], [search]);
  return (
    <Panel title={title}>
      <TextField
        label={`Find ${title.toLowerCase()}`}
        maxLength={200}
        autocomplete="off"
        value={search}
        onChange={setSearch}
      />
      <Loaded load={load}>
        {({ items, next }) => (
          <>
            <ul class="plain ruled" hidden={items.length === 0}>
              {items.map((item) => (
                <li key={item.id} class="row notice-row">
                  {children(item)}
                </li>
              ))}
            </ul>
            {items.length === 0 && <p class="soft">None.</p>}
            {next !== null && (
              <p class="soft small">These are the newest. Type more of a name to find the rest.</p>
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
