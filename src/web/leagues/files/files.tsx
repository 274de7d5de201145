import type { VNode } from 'preact';
import { Panel } from '../../parts/page.tsx';
import { useCurrent } from '../current.ts';
import { CsvButton } from './csv-button.tsx';
import { Import } from './import.tsx';

export function Files(): VNode {
  const { api, competitionId, competition, organising } = useCurrent();
  const hasMatches = competition.format !== 'ladder';
  return (
    <>
      {organising && hasMatches && <Import />}
      <Panel title="Download">
        <p class="soft">
          CSV files, for any spreadsheet. {hasMatches && 'The results can be edited and imported again.'}
        </p>
        <div class="row">
          <CsvButton
            label="Standings"
            name="standings"
            fetchCsv={() => api.standingsCsv({ competitionId })}
          />
          {hasMatches && (
            <CsvButton label="Results" name="results" fetchCsv={() => api.resultsCsv({ competitionId })} />
          )}
        </div>
      </Panel>
    </>
  );
}
