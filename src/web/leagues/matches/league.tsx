import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Checkbox, Select } from '../../parts/field.tsx';
import { collect } from '../../parts/list.ts';
import { Loaded, type Load } from '../../parts/load.tsx';
import { Panel } from '../../parts/page.tsx';
import { detailsOfRound } from '../about.tsx';
import { useCurrent, useView, type Match } from '../current.ts';
import { EntrantSelect } from '../entrants/name.tsx';
import { FormDialog } from '../form-dialog.tsx';
import { MatchList } from './list.tsx';
import { slipOf, ScorelineFields, scorelineOn } from './scoreline.tsx';

interface Props {
  /** Who is chosen at first. */
  readonly home?: string;
  /** The published round that it joins, outside a league. */
  readonly round?: number;
  readonly onClose: () => void;
}

export function AddMatchDialog({ home: first = '', round: given, onClose }: Props): VNode {
  const { api, competitionId, competition, entrants, me, organising } = useCurrent();
  const [sides, setSides] = useState({ home: first, away: '' });
  const [chosen, setChosen] = useState('');
  const round = given ?? Number(chosen);
  const [played, setPlayed] = useState(competition.games === 'none' && !given);
  const [slip, setSlip] = useState(slipOf(null));
  const [home, away] = [entrants.get(sides.home), entrants.get(sides.away)];
  // A player can add only a match of their own.
  const mustBeAway = !organising && sides.home !== me?.id;
  const barred = [...entrants.keys()].filter((id) => id === sides.home || (mustBeAway && id !== me?.id));
  const rounds = competition.schedule.map(({ number }) => ({
    value: String(number),
    label: `${number}: ${detailsOfRound(competition, number)}`,
  }));
  const add = async (): Promise<Match> =>
    api.addMatch({
      competitionId,
      ...sides,
      ...(round && { round }),
      ...(played && { result: scorelineOn(slip) }),
    });
  return (
    <FormDialog title="Add a match" verb="Add the match" onSubmit={add} onClose={onClose}>
      <div class="side-by-side">
        <EntrantSelect label="Home" value={sides.home} onChange={(id) => setSides({ ...sides, home: id })} />
        <EntrantSelect
          label="Away"
          value={sides.away}
          except={barred}
          onChange={(id) => setSides({ ...sides, away: id })}
        />
      </div>
      {!given && rounds.length > 0 && (
        <Select
          label="Round"
          choices={[{ value: '', label: 'None' }, ...rounds]}
          value={chosen}
          onChange={setChosen}
        />
      )}
      <Checkbox label="It has been played" value={played} onChange={setPlayed} />
      {played && home && away && (
        <ScorelineFields fixture={{ home, away, bye: null }} slip={slip} onChange={setSlip} />
      )}
    </FormDialog>
  );
}

/** Every match, newest first. */
export function useMatches(): Load<Match[]> {
  const { api, competitionId } = useCurrent();
  return useView(async () => (await collect(api.all('matches', { competitionId, limit: 1000 }))).reverse());
}

export function LeagueMatches(): VNode {
  return (
    <Panel title="Matches, newest first">
      <Loaded load={useMatches()}>
        {(matches) =>
          matches.length > 0 ? <MatchList matches={matches} dated /> : <p class="soft">There are none yet.</p>
        }
      </Loaded>
    </Panel>
  );
}
