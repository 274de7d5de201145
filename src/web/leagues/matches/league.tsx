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
  /** Those who have an opponent in that round already. */
  readonly paired?: readonly string[];
  readonly onClose: () => void;
}

export function AddMatchDialog({ home: first = '', round: given, paired = [], onClose }: Props): VNode {
  const { api, competitionId, competition, entrants, me, organising } = useCurrent();
  const [sides, setSides] = useState({ home: first, away: '' });
  const [chosen, setChosen] = useState('');
  const round = given ?? Number(chosen);
  const [played, setPlayed] = useState(competition.games === 'none' && !given);
  const [bye, setBye] = useState(false);
  const [ruling, setRuling] = useState(false);
  const [slip, setSlip] = useState(slipOf(null));
  const [home, away] = [entrants.get(sides.home), entrants.get(sides.away)];
  // A player can add only a match of their own.
  const mustBeAway = !organising && sides.home !== me?.id;
  const barred = [...entrants.keys()].filter(
    (id) => id === sides.home || paired.includes(id) || (mustBeAway && id !== me?.id),
  );
  const rounds = competition.schedule.map(({ number }) => ({
    value: String(number),
    label: `${number}: ${detailsOfRound(competition, number)}`,
  }));
  const add = async (): Promise<Match> =>
    api.addMatch({
      competitionId,
      ...sides,
      ...(round && { round }),
      ...(bye ? { away: null } : played && { result: scorelineOn(slip), ruling }),
    });
  return (
    <FormDialog title="Add a match" verb="Add the match" onSubmit={add} onClose={onClose}>
      <div class="side-by-side">
        <EntrantSelect
          label="Home"
          value={sides.home}
          except={paired}
          onChange={(id) => setSides({ ...sides, home: id })}
        />
        {!bye && (
          <EntrantSelect
            label="Away"
            value={sides.away}
            except={barred}
            onChange={(id) => setSides({ ...sides, away: id })}
          />
        )}
      </div>
      {!given && rounds.length > 0 && (
        <Select
          label="Round"
          choices={[{ value: '', label: 'None' }, ...rounds]}
          value={chosen}
          onChange={setChosen}
        />
      )}
      {given && <Checkbox label="It is a bye" value={bye} onChange={setBye} />}
      {!bye && <Checkbox label="It has been played" value={played} onChange={setPlayed} />}
      {!bye && played && organising && me && [sides.home, sides.away].includes(me.id) && (
        <Checkbox
          label="Rule as an organiser"
          hint="Otherwise it waits to be confirmed."
          value={ruling}
          onChange={setRuling}
        />
      )}
      {!bye && played && home && away && (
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
