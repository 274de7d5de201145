import type { VNode } from 'preact';
import { RecordsButton } from '../../game/records-button.tsx';
import { Panel } from '../../parts/page.tsx';
import { useCurrent } from '../current.ts';
import { CsvButton, DownloadButton } from './csv-button.tsx';
import { Import } from './import.tsx';
import { Merge } from './merge.tsx';

export function Files(): VNode {
  const { api, competitionId, competition, organising } = useCurrent();
  const hasMatches = competition.format !== 'ladder';
  return (
    <>
      {organising && hasMatches && <Import />}
      {organising && <Merge />}
      <Panel title="Download">
        <p class="soft">
          Files for any spreadsheet. {hasMatches && 'The results can be edited and imported again.'}
        </p>
        <div class="row">
          <CsvButton
            label="Standings"
            name="standings"
            fetchCsv={() => api.standingsCsv({ competitionId })}
          />
          <DownloadButton
            label="Workbook (.xlsx)"
            name="standings.xlsx"
            type="application/octet-stream"
            fetchFile={() => api.standingsXlsx({ competitionId })}
          />
          {hasMatches && (
            <CsvButton label="Results" name="results" fetchCsv={() => api.resultsCsv({ competitionId })} />
          )}
          <DownloadButton
            label="Signed record"
            name="record.json"
            type="application/json"
            fetchFile={async () => JSON.stringify(await api.competitionRecord({ competitionId }))}
          />
          {competition.scenario && (
            <RecordsButton label="Games' records" filter={{ competition: competitionId }} />
          )}
        </div>
      </Panel>
    </>
  );
}
