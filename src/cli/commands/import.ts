import { Command } from 'commander';
import { counted } from '../../text/words.ts';
import {
  dataOption,
  replayOption,
  revocationsOption,
  revocationsPath,
  type RestoreFlags,
} from '../database-options.ts';
import { holdingsText } from '../holdings.ts';
import { STANDARD_INPUT } from '../io/input-file.ts';
import { printable } from '../io/printable.ts';
import { withProgress } from '../io/progress.ts';

export function importCommand(): Command {
  return new Command('import')
    .description('restore an export into an empty installation, all or nothing')
    .argument('<file>', 'the export, or - for standard input')
    .option(
      '--moved',
      'nothing has happened since the export, so keep the deals and waiting webhooks, and tell nobody',
    )
    .addOption(replayOption().conflicts('moved'))
    .addOption(dataOption())
    .addOption(revocationsOption())
    .action(async (file: string, options: RestoreFlags & { moved?: boolean }) => {
      const [
        { withApp },
        { importInstallation },
        { readExport },
        { readLines, peeked },
        { findSurvivors, finishRestore },
      ] = await Promise.all([
        import('../with-app.ts'),
        import('../../app/installation/import.ts'),
        import('../../app/installation/reader.ts'),
        import('../io/input-lines.ts'),
        import('../restoring.ts'),
      ]);
      try {
        // The first line is read now, so that no data folder is made for a file that is not an export.
        const {
          head: [first],
          all: lines,
        } = await peeked(readExport(readLines(file)), () => true);
        const own = revocationsPath(options);
        const remembered = (first?.kind === 'export' && first.value.revocationFiles) || [];
        const survivors = options.moved
          ? undefined
          : await findSurvivors({ own, remembered, given: options.replay ?? [] });
        const { counts, restored } = await withApp({ ...options, alone: true }, (app) =>
          withProgress((progress) => importInstallation(app.database, lines, progress, survivors)),
        );
        console.log(`Imported ${holdingsText(counts)}.`);
        if (survivors) await finishRestore(own, survivors, restored);
        else if (restored.renewedDeals > 0)
          console.log(
            `Renewed the deal of ${counted(restored.renewedDeals, 'running game')}, whose seeds this export does not hold.`,
          );
      } catch (error) {
        // A pipe that is still open would keep the process alive.
        if (file === STANDARD_INPUT) process.stdin.destroy();
        throw error instanceof Error ? new Error(printable(error.message.replace(/\s+/g, ' '))) : error;
      }
    });
}
