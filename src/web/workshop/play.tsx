import type { VNode } from 'preact';
import { checkScenario } from '../../rulesets/workshop.ts';
import { SignedIn } from '../account/sign-up.tsx';
import { Terms } from '../lobby/terms.tsx';
import type { Scenario } from './editor.ts';

/** The game is sent the draft whole, so nothing is published. */
export function Play({ document }: { document: Scenario }): VNode | null {
  const checked = checkScenario(document);
  if (checked.faults) return null;
  const { ruleset, scenario } = checked.value;
  return (
    <SignedIn to="play it">
      <Terms scenario={document} sides={ruleset.sides(scenario)} />
    </SignedIn>
  );
}
