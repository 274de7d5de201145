import { Command, Option } from 'commander';
import type { App } from '../../app/app.ts';
import { dataOption, revocationsOption, type PlaceFlags } from '../database-options.ts';
import { nameOf, readInput } from '../io/input-file.ts';
import { printJson } from '../io/printable.ts';

interface Flags extends PlaceFlags {
  readonly rotate?: boolean;
  readonly set?: string;
  readonly remove?: string;
}

async function change(app: App, { rotate, set, remove }: Flags): Promise<void> {
  if (rotate || set !== undefined) {
    const { readPrivateKey } = await import('../../app/keys/key-pair.ts');
    const text = set === undefined ? undefined : await readInput(set);
    if (text?.why !== undefined) throw new Error(`No key was set, as ${text.why}.`);
    const key = text && readPrivateKey(text.value);
    if (key?.why !== undefined) throw new Error(`No key was set from ${nameOf(set ?? '')}, as ${key.why}.`);
    const kid = await app.keys.rotate(key?.value);
    console.error(`The key in use is now ${kid}. Running instances take it up within two seconds.`);
  }
  if (remove !== undefined) {
    await app.keys.remove(remove);
    console.error(`The key ${remove} is no longer listed.`);
  }
  // No instance may be running to do this.
  if (rotate || set !== undefined || remove !== undefined) await app.revocations.tryCopy();
}

export function keysCommand(): Command {
  return new Command('keys')
    .description("print the service's public keys, after any change to them")
    .addOption(new Option('--rotate', 'sign with a new key from now on').conflicts('set'))
    .option('--set <file>', 'sign with this Ed25519 private key, as PEM or a JWK, or - for standard input')
    .option('--remove <kid>', 'stop listing an old key that has leaked, so that nothing it signed counts')
    .addOption(dataOption())
    .addOption(revocationsOption())
    .action(async (flags: Flags) => {
      const [{ withApp }, { withExistingApp }, { keySetOf }] = await Promise.all([
        import('../with-app.ts'),
        import('../with-existing-app.ts'),
        import('../../app/keys/index.ts'),
      ]);
      // A key may be set before the first start.
      await (flags.set === undefined ? withExistingApp : withApp)(flags, async (app) => {
        await change(app, flags);
        printJson(keySetOf(await app.keys.publicKeys()));
      });
    });
}
