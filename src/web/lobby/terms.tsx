import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import type { Schemas } from '../../client/index.ts';
import { boardOf } from '../boards/index.ts';
import { useAction } from '../parts/action.ts';
import { ErrorMessage } from '../parts/error-message.tsx';
import { Checkbox, Select, type Choice } from '../parts/field.tsx';
import { duration } from '../parts/time.tsx';
import { useSession } from '../shell/session.tsx';
import { ChanceField } from './chance.tsx';
import { AGAINST_A_BOT, SeatingFields, seatsFor, type Seating } from './seating.tsx';

const CLOCKS: readonly Choice<string>[] = [
  { value: '', label: 'No clock' },
  ...[60, 300, 3600, 86_400, 259_200].map((seconds) => ({
    value: String(seconds),
    label: `${duration(seconds)} a move`,
  })),
];

interface Props {
  readonly scenario: Schemas['StoredScenario']['scenario'];
  readonly sides: readonly string[];
  /** Left out for a scenario that is not stored, which is sent whole. */
  readonly id?: string;
}

/** The form that starts a game. */
export function Terms({ scenario, sides, id }: Props): VNode {
  const { api } = useSession();
  const { query, route } = useLocation();
  const [seating, setSeating] = useState<Seating>(
    query.invite ? { ...AGAINST_A_BOT, opponent: 'invite', invitee: query.invite } : AGAINST_A_BOT,
  );
  const [wanted, setWanted] = useState({
    chance: 'seeded' as Schemas['Chance'],
    clock: '',
    hidden: false,
    rated: false,
  });
  const want = (change: Partial<typeof wanted>): void => setWanted({ ...wanted, ...change });
  const { busy, error, submit } = useAction();

  const opponent = sides.length > 1 ? seating.opponent : 'both';
  const chance = opponent === 'bot' ? 'seeded' : wanted.chance;
  const ratable = chance === 'seeded' && (opponent === 'open' || opponent === 'invite');
  // Nobody could find the open seat of a private game.
  const hidable = opponent !== 'open';

  async function create(): Promise<void> {
    const game = await api.createGame({
      scenario: id ?? scenario,
      chance,
      visibility: hidable && wanted.hidden ? 'private' : 'public',
      rated: ratable && wanted.rated,
      clock: wanted.clock ? { secondsPerMove: Number(wanted.clock) } : null,
      seats: await seatsFor(api, sides, seating),
    });
    route(`/games/${game.id}`);
  }

  return (
    <form class="stack" onSubmit={submit(create)}>
      <SeatingFields
        sideNames={sides.map((side) => boardOf(scenario.ruleset)?.sideName(scenario, side) ?? side)}
        seating={seating}
        onChange={setSeating}
      />
      {opponent !== 'bot' && <ChanceField value={chance} onChange={(chance) => want({ chance })} />}
      <Select label="Clock" choices={CLOCKS} value={wanted.clock} onChange={(clock) => want({ clock })} />
      {hidable && (
        <Checkbox
          label="Private"
          hint="Only its players can see it."
          value={wanted.hidden}
          onChange={(hidden) => want({ hidden })}
        />
      )}
      {ratable && (
        <Checkbox
          label="Rated"
          hint="The result changes both ratings."
          value={wanted.rated}
          onChange={(rated) => want({ rated })}
        />
      )}
      <ErrorMessage error={error} />
      <button class="primary" disabled={busy}>
        Start the game
      </button>
    </form>
  );
}
