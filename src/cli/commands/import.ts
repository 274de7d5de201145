import { Command } from 'commander';
import { dataOption } from '../database-options.ts';
import { holdingsText } from '../holdings.ts';
import { STANDARD_INPUT } from '../io/input-file.ts';
import { printable } from '../io/printable.ts';
import { withProgress } from '../io/progress.ts';

export function importCommand(): Command {
  return new Command('import')
    .description('fill an empty installation from an export, all or nothing')
    .argument('<file>', 'the export, or - for standard input')
    .addOption(dataOption())
    .action(async (file: string, options: { data: string }) => {
      const [{ withApp }, { importInstallation }, { readExport }, { readLines, peeked }] = await Promise.all([
        import('../with-app.ts'),
        import('../../app/installation/import.ts'),
        import('../../app/installation/reader.ts'),
        import('../io/input-lines.ts'),
      ]);
      try {
        // The first line is read now, so that no data folder is made for a file that is not an export.
        const { all: lines } = await peeked(readExport(readLines(file)), () => true);
        const counts = await withApp({ ...options, alone: true }, (app) =>
          withProgress((progress) => importInstallation(app.database, lines, progress)),
        );
        console.log(`Imported ${holdingsText(counts)}.`);
      } catch (error) {
        // A pipe that is still open would keep the process alive.
        if (file === STANDARD_INPUT) process.stdin.destroy();
        throw error instanceof Error ? new Error(printable(error.message.replace(/\s+/g, ' '))) : error;
      }
    });
}
