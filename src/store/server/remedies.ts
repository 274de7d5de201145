import pg from 'pg';
import { lacksTls, reasonOf } from '../failures.ts';

const UNKNOWN_CA =
  /^(SELF_SIGNED_CERT_IN_CHAIN|DEPTH_ZERO_SELF_SIGNED_CERT|UNABLE_TO_VERIFY_LEAF_SIGNATURE|UNABLE_TO_GET_ISSUER_CERT.*)$/;

/** Why connecting to `place` failed, and what to do. Each remedy leaves the URL fit for `psql` and `pg_dump`. */
export function connectionFailure(place: string, error: unknown): string {
  const server = `The database server at ${place}`;
  const reason = reasonOf(error);
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  if (error instanceof pg.DatabaseError) return `${server} refused the connection: ${reason}.`;
  if (reason === 'no password was given') return `${server} wants a password, and the URL has none.`;
  if (reason === 'it did not use channel binding')
    return `${server} did not use channel binding. Connect with TLS and a SCRAM password, or set channel_binding=prefer.`;
  if (lacksTls(error)) return `${server} offers no TLS. Turn it on there, or set sslmode=prefer.`;
  if (UNKNOWN_CA.test(code))
    return `${server} has a certificate from a CA that is not trusted (${reason}). Name that CA's file in sslrootcert or PGSSLROOTCERT. Or, to encrypt without checking as psql does, use sslmode=require with no CA, and set the variable DATABASE_TLS_VERIFY=false.`;
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID')
    return `${server} has a certificate for another name (${reason}). Connect by that name, or set sslmode=verify-ca with its CA's file in sslrootcert.`;
  if (code.startsWith('CERT_')) return `${server} has a certificate that is not valid (${reason}). Renew it.`;
  return `Cannot reach the database at ${place}: ${reason}. Check the URL's host and port, and that the server is running.`;
}
