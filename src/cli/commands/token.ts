import { Command } from 'commander';
import { listed } from '../../text/words.ts';
import { dataOption } from '../database-options.ts';
import { printable } from '../io/printable.ts';

const quoted = (name: string): string => `"${printable(name)}"`;

export function tokenCommand(): Command {
  return new Command('token')
    .description('make the player if need be, and print a new token')
    .argument('<name>', "the player's name")
    .option('--admin', "give it the operator's scope too")
    .addOption(dataOption())
    .action(async (name: string, options: { data: string; admin?: boolean }) => {
      const [{ withApp }, { tokenFor }] = await Promise.all([
        import('../with-app.ts'),
        import('../../app/admin/tokens.ts'),
      ]);
      const { token, isNew, nearNames, suspended } = await withApp(options, (app) =>
        tokenFor(app, name, options),
      );
      if (isNew) console.error(`Made a new player, ${quoted(name)}.`);
      if (nearNames.length > 0)
        console.error(`If that was a slip: there is also ${listed(nearNames.map(quoted))}.`);
      if (suspended)
        console.error('That player is suspended, so the token works only once they are restored.');
      console.log(token);
    });
}
