import type { VNode } from 'preact';
import { GRASSHOPPERS_LIMITS as LIMITS } from '../../../rulesets/workshop.ts';
import { ACE, cardsOfRow, LOWEST_CARD } from '../../boards/grasshoppers/contact-table.ts';
import { faultsAt } from '../faults.ts';
import { NumberField } from '../number-field.tsx';
import { Entry, Faults, ProfileSelect, type Editing } from './entry.tsx';

export function Contacts({ document, faults, change }: Editing): VNode {
  const { contacts } = document;
  const { table, atStart = 0 } = contacts;
  const set = (fields: Partial<typeof contacts>, gesture?: string): void =>
    change({ ...document, contacts: { ...contacts, ...fields } }, gesture);

  /** A new row takes the upper half of the last one's cards, or any that no row reaches. */
  function add(): void {
    const last = table.at(-1);
    const row = { upTo: ACE, profile: last?.profile ?? document.profiles[0]?.id ?? 'guerrillas' };
    if (!last || last.upTo < ACE) return set({ table: [...table, row] });
    const middle = Math.floor(((table.at(-2)?.upTo ?? LOWEST_CARD) + ACE) / 2);
    set({ table: [...table.slice(0, -1), { ...last, upTo: middle }, row] });
  }

  return (
    <>
      <p class="soft small">
        A contact is an enemy that the cards bring on. Its card takes the first row that reaches it. A jack is
        11, a queen 12, a king 13 and an ace 14.
      </p>
      <NumberField
        label="Contacts at the start"
        min={0}
        max={LIMITS.atStart}
        value={atStart}
        onChange={(count) => set({ atStart: count }, '/contacts/atStart')}
      />
      {table.map((row, index) => {
        const pointer = `/contacts/table/${index}`;
        return (
          <Entry
            key={index}
            name={`Row ${index + 1}`}
            faults={faultsAt(faults, pointer)}
            onRemove={() => set({ table: table.toSpliced(index, 1) })}
          >
            <NumberField
              label="Up to"
              min={LOWEST_CARD}
              max={ACE}
              value={row.upTo}
              onChange={(upTo) => set({ table: table.with(index, { ...row, upTo }) }, pointer)}
            />
            <ProfileSelect
              scenario={document}
              value={row.profile}
              onChange={(profile) => set({ table: table.with(index, { ...row, profile }) })}
            />
            <span class="soft small">Takes {cardsOfRow(table, index)}</span>
          </Entry>
        );
      })}
      <Faults of={faults.filter(({ pointer }) => /^\/contacts\/\w+$/.test(pointer))} />
      <button onClick={add}>Add a row</button>
    </>
  );
}
