import type { VNode } from 'preact';
import type { Client, Schemas } from '../../client/index.ts';
import { Radios, Select, type Choice } from '../parts/field.tsx';
import { playerCalled, PlayerNameField } from '../players/name-field.tsx';

export interface Seating {
  /** Where the player sits, in scenario order. */
  readonly seat: number;
  readonly opponent: 'bot' | 'open' | 'invite' | 'both';
  readonly bot: Schemas['Bot'];
  readonly invitee: string;
}

export const AGAINST_A_BOT: Seating = { seat: 0, opponent: 'bot', bot: 'greedy', invitee: '' };

const OPPONENTS: readonly Choice<Seating['opponent']>[] = [
  { value: 'bot', label: 'A bot' },
  { value: 'open', label: 'Anyone', hint: 'It waits in the lobby, and you get a link to send.' },
  { value: 'invite', label: 'A player I name', hint: 'The seat is kept for them.' },
  { value: 'both', label: 'I take both seats', hint: 'For two people at one screen, or to try things out.' },
];

const BOTS: readonly Choice<Schemas['Bot']>[] = [
  { value: 'random', label: 'Random: moves without thinking' },
  { value: 'greedy', label: 'Greedy: takes the best odds now' },
  { value: 'tactician', label: 'Tactician: thinks ahead' },
  { value: 'master', label: 'Master: tries moves out before it plays' },
];

export async function seatsFor(
  api: Client,
  sides: readonly string[],
  { seat, opponent, bot, invitee }: Seating,
): Promise<Schemas['SeatRequestInput'][]> {
  if (sides.length === 1 || opponent === 'both') return sides.map((side) => ({ side, player: 'me' }));
  const other =
    opponent === 'invite' ? { player: await playerCalled(api, invitee) } : opponent === 'bot' && { bot };
  return sides.flatMap((side, index) =>
    index === seat ? { side, player: 'me' } : other ? { side, ...other } : [],
  );
}

interface Props {
  readonly sideNames: readonly string[];
  readonly seating: Seating;
  readonly onChange: (seating: Seating) => void;
}

export function SeatingFields({ sideNames, seating, onChange }: Props): VNode {
  if (sideNames.length === 1) return <p class="soft">This is a solo game. The cards run the enemy.</p>;
  const { seat, opponent, bot, invitee } = seating;
  const set = (change: Partial<Seating>): void => onChange({ ...seating, ...change });
  return (
    <>
      <Radios
        label="Opponent"
        choices={OPPONENTS}
        value={opponent}
        onChange={(opponent) => set({ opponent })}
      />
      {opponent === 'bot' && (
        <Select label="Bot" choices={BOTS} value={bot} onChange={(bot) => set({ bot })} />
      )}
      {opponent === 'invite' && (
        <PlayerNameField label="Their name" value={invitee} onChange={(invitee) => set({ invitee })} />
      )}
      {opponent !== 'both' && (
        <Select
          label="Your side"
          choices={sideNames.map((label, index) => ({ value: String(index), label }))}
          value={String(seat)}
          onChange={(index) => set({ seat: Number(index) })}
        />
      )}
    </>
  );
}
