import { Command } from 'commander';
import {
  dataOption,
  replayOption,
  revocationsOption,
  revocationsPath,
  type RestoreFlags,
} from '../database-options.ts';
import { withProgress } from '../io/progress.ts';

export function restoredCommand(): Command {
  return new Command('restored')
    .description(
      'after pg_restore or a copied folder: renew running deals, replay revocations, and tell the players',
    )
    .addOption(replayOption())
    .addOption(dataOption())
    .addOption(revocationsOption())
    .action(async (flags: RestoreFlags) => {
      const [
        { withExistingApp },
        { markRestored },
        { readRevocationPaths },
        { findSurvivors, finishRestore },
      ] = await Promise.all([
        import('../with-existing-app.ts'),
        import('../../app/restore/restore.ts'),
        import('../../store/restore/revocations.ts'),
        import('../restoring.ts'),
      ]);
      await withExistingApp(flags, async (app) => {
        const own = revocationsPath(flags);
        const remembered = await readRevocationPaths(app.database.prisma);
        // The database may hold an act that is later than any in the files, such as the end of a suspension.
        await app.revocations.tryCopy();
        const survivors = await findSurvivors({ own, remembered, given: flags.replay ?? [] });
        const done = await withProgress((progress) => markRestored(app, survivors.revocations, progress));
        await finishRestore(own, survivors, done);
      });
    });
}
