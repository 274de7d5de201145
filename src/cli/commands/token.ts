import { Command } from 'commander';
import { dataOption } from '../database-options.ts';

export function tokenCommand(): Command {
  return new Command('token')
    .description('make the player if need be, and print a new token')
    .argument('<name>', "the player's name")
    .addOption(dataOption())
    .action(async (name: string, options: { data: string }) => {
      const [{ withApp }, { tokenFor }] = await Promise.all([
        import('../with-app.ts'),
        import('../../app/players/accounts.ts'),
      ]);
      console.log(await withApp(options, (app) => tokenFor(app, name)));
    });
}
