import type { VNode } from 'preact';
import type { Schemas } from '../../client/index.ts';
import { Radios, type Choice } from '../parts/field.tsx';

type Chance = Schemas['Chance'];

const CHANCES: readonly Choice<Chance>[] = [
  { value: 'seeded', label: 'The umpire deals', hint: 'Afterwards anyone can check that the deal was fair.' },
  { value: 'reported', label: 'A real table', hint: 'You flip real cards, and the umpire keeps the books.' },
];

export function ChanceField(props: { value: Chance; onChange: (chance: Chance) => void }): VNode {
  return <Radios label="Cards" choices={CHANCES} {...props} />;
}
