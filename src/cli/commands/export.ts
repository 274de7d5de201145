import { Command } from 'commander';
import { dataOption } from '../database-options.ts';
import { holdingsText } from '../holdings.ts';
import { STANDARD_OUTPUT, writeOutput } from '../io/output-file.ts';
import { withProgress } from '../io/progress.ts';

export function exportCommand(): Command {
  return new Command('export')
    .description('write the whole installation, secrets and all, to one file')
    .argument('<file>', 'the file, gzipped if its name ends in .gz, or - for standard output')
    .addOption(dataOption())
    .action(async (file: string, options: { data: string }) => {
      const [{ withExistingApp }, { exportInstallation }] = await Promise.all([
        import('../with-existing-app.ts'),
        import('../../app/installation/export.ts'),
      ]);
      const counts = await withExistingApp(options, (app) =>
        writeOutput(file, (write) => withProgress((progress) => exportInstallation(app, write, progress))),
      );
      console.error(`Exported ${holdingsText(counts)}${file === STANDARD_OUTPUT ? '' : ` to ${file}`}.`);
    });
}
