import { Command } from 'commander';
import type { AuditReport } from '../../app/installation/audit/index.ts';
import { counted, listed } from '../../text/words.ts';
import { dataOption } from '../database-options.ts';
import { complain, print, printJson } from '../io/printable.ts';
import { withProgress } from '../io/progress.ts';

const EXIT_CODES = { sound: 0, unsound: 1, failed: 2 };

const EXIT_HELP = `
Exit codes:
  0  nothing differs
  1  something differs, and is named
  2  the database could not be read`;

function adviceOn({ event, seed }: AuditReport['differing']): string {
  return (event ?? seed)
    ? 'The log itself is damaged or was edited, which no rebuild can mend. Restore a backup.'
    : 'The log is sound, so "umpire rebuild" will mend these tables.';
}

function linesOf(report: AuditReport): string[] {
  const { games, competitions, events, ratedResults, awaitingRating, differing, differences } = report;
  const scope = [
    counted(games, 'game'),
    counted(competitions, 'competition'),
    counted(events, 'event'),
    counted(ratedResults, 'rated result'),
  ];
  const checked = [
    `Checked ${listed(scope)}.`,
    ...(awaitingRating > 0
      ? [`Left out the rated results of ${awaitingRating} that a job has yet to rate.`]
      : []),
  ].join(' ');
  if (report.verdict === 'sound')
    return [`Sound: every chain, every game and every derived table. ${checked}`];

  const tallies = Object.entries(differing).map(([table, count]) => `${count} in ${table}`);
  const total = Object.values(differing).reduce((sum, count) => sum + count);
  return [
    ...differences.map(({ text }) => text),
    ...(total > differences.length ? [`That leaves ${total - differences.length} unnamed.`] : []),
    '',
    `Not sound: ${counted(total, 'difference')}, with ${listed(tallies)}. ${checked}`,
    adviceOn(differing),
  ];
}

export function auditCommand(): Command {
  return new Command('audit')
    .description('check every chain, every game against its rules, and every derived table')
    .addOption(dataOption())
    .option('--json', 'print the report as JSON')
    .addHelpText('after', EXIT_HELP)
    .action(async (options: { data: string; json?: boolean }) => {
      const [{ withExistingApp }, { auditInstallation }] = await Promise.all([
        import('../with-existing-app.ts'),
        import('../../app/installation/audit/index.ts'),
      ]);
      try {
        const report = await withExistingApp(options, (app) =>
          withProgress((progress) => auditInstallation(app.database, progress)),
        );
        process.exitCode = EXIT_CODES[report.verdict];
        if (options.json) printJson(report);
        else print(linesOf(report));
      } catch (error) {
        // Any other command exits with 1 when it fails, which here would say that the database is not sound.
        const reason = error instanceof Error ? error.message : String(error);
        complain(EXIT_CODES.failed, reason.trim().replace(/\s*\n\s*/g, ' '));
      }
    });
}
