import { Command } from 'commander';
import { counted, listed } from '../../text/words.ts';
import { dataOption } from '../database-options.ts';
import { withProgress } from '../io/progress.ts';

export function rebuildCommand(): Command {
  return new Command('rebuild')
    .description('check every chain, then make every derived table again from the events')
    .addOption(dataOption())
    .action(async (options: { data: string }) => {
      const [{ withExistingApp }, { rebuild }] = await Promise.all([
        import('../with-existing-app.ts'),
        import('../../app/installation/rebuild.ts'),
      ]);
      const { games, competitions, events, ratedResults } = await withExistingApp(options, (app) =>
        withProgress((progress) => rebuild(app.database, progress)),
      );
      const remade = [
        counted(games, 'game'),
        counted(competitions, 'competition'),
        counted(ratedResults, 'rated result'),
      ];
      console.log(`Every chain is sound. Rebuilt ${listed(remade)} from ${counted(events, 'event')}.`);
    });
}
