import type pg from 'pg';

/**
 * Ends a connection whose server does not prove, by SCRAM, that it holds both the password and this TLS session.
 * pg only prefers that. Call it before connecting, so that these listeners run before pg's send a password.
 */
export function requireChannelBinding(connection: pg.Connection): void {
  let proved = false;
  const refuse = (): void => void connection.stream.destroy(new Error('it did not use channel binding'));
  connection.on('authenticationCleartextPassword', refuse);
  connection.on('authenticationMD5Password', refuse);
  connection.on('authenticationSASL', ({ mechanisms }: { mechanisms: string[] }) => {
    if (!mechanisms.includes('SCRAM-SHA-256-PLUS')) refuse();
  });
  // pg checks this proof, and fails the connection if it is false.
  connection.on('authenticationSASLFinal', () => (proved = true));
  // This comes just before each message's own event, so pg never hears a welcome that was not earned.
  connection.on('message', ({ name }: { name: string }) => {
    if (name !== 'readyForQuery' || proved) return;
    connection.removeAllListeners('readyForQuery');
    refuse();
  });
}
