import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { connect } from '../../../src/store/connection.ts';
import { DatabaseUnusable } from '../../../src/store/failures.ts';
import { findServer } from '../../../src/store/server/config.ts';
import { HAS_OPENSSL, makeCertificates } from '../../support/certificates.ts';
import { runSql } from '../../support/database.ts';
import { HAS_POSTGRES, runClient, startPostgres } from '../../support/postgres.ts';
import { spawnService } from '../../support/service.ts';

const HOW = `SELECT CASE WHEN ssl THEN 'tls' ELSE 'clear' END AS how FROM pg_stat_ssl WHERE pid = pg_backend_pid()`;

describe.skipIf(!HAS_POSTGRES || !HAS_OPENSSL)('a database URL', () => {
  let folder, servers;

  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), 'umpire-certificates-'));
    await makeCertificates(folder);
    await writeFile(join(folder, 'passwords'), '*:*:*:either:hunter2\n', { mode: 0o600 });
    const access = [
      'hostnossl all tls_only 127.0.0.1/32 reject',
      'hostssl all clear_only 127.0.0.1/32 reject',
      'hostssl all holder 127.0.0.1/32 cert',
      'host all told 127.0.0.1/32 password',
    ];
    const [ca, bare] = await Promise.all([startPostgres({ certificates: folder, access }), startPostgres()]);
    servers = { ca, bare };
    const users = ['either', 'tls_only', 'clear_only', 'holder', 'told'];
    const sql = users.map((user) => `CREATE USER ${user} SUPERUSER PASSWORD 'hunter2';`).join('');
    for (const { url } of [ca, bare]) await runSql(url, `${sql} CREATE USER odd PASSWORD 'a#b?c+d/é'`);
  });
  afterAll(async () => {
    await Promise.all(Object.values(servers ?? {}).map((server) => server.remove()));
    await rm(folder, { recursive: true });
  });

  /** `target` is "login@server?query". The server is `ca`, `ca-by-address` or `bare`, and ~ is the files' folder. */
  function expand(target: string, variables = {}) {
    const [, login, server, byAddress, query] = /^(.*)@(ca|bare)(-by-address)?(.*)$/.exec(target);
    const place = `${byAddress ? '127.0.0.1' : 'localhost'}:${servers[server].port}`;
    const url = `postgres://${login.replace('*', 'hunter2')}@${place}/postgres${query}`;
    const [full, env] = JSON.parse(
      JSON.stringify([url, { HOME: '~', ...variables }]).replaceAll('~', folder),
    );
    return { url: full, env };
  }

  async function byPsql({ url, env }) {
    const asking = runClient('psql', ['-XAtw', '-c', HOW, url], env);
    return asking.then(({ stdout }) => stdout.trim()).catch(() => 'refused');
  }

  /** "tls", "clear", or the line with which it is refused. */
  async function byUs({ url, env }) {
    vi.stubEnv('PGPASSFILE', env.PGPASSFILE ?? join(folder, 'none'));
    onTestFinished(() => void vi.unstubAllEnvs());
    try {
      const connection = await connect((await findServer(url, env)).config);
      return (await connection.query(HOW).finally(() => connection.end())).rows[0].how;
    } catch (error) {
      expect(error).toBeInstanceOf(DatabaseUnusable);
      expect(error.message).not.toMatch(/\n|hunter2|uselibpqcompat|no-verify/);
      return error.message;
    }
  }

  test.each([
    ['either:*@bare', 'clear'],
    ['either:*@bare?sslmode=prefer', 'clear'],
    ['either:*@bare?sslrootcert=~/ca.crt', 'clear'],
    ['either:*@ca', 'tls'],
    ['tls_only:*@ca', 'tls'],
    ['clear_only:*@ca', 'clear'],
    ['tls_only:*@ca-by-address?sslmode=prefer', 'tls'],
    ['either:*@ca?sslmode=allow', 'clear'],
    ['tls_only:*@ca?sslmode=allow', 'tls'],
    ['either:*@ca?sslmode=disable', 'clear', { PGSSLMODE: 'require' }],
    ['either:*@ca?sslmode=require&sslrootcert=~/ca.crt', 'tls'],
    ['either:*@ca?sslmode=require', 'tls', { PGSSLROOTCERT: '~/ca.crt' }],
    ['either:*@ca-by-address?sslmode=require', 'tls', { DATABASE_TLS_VERIFY: 'false' }],
    ['either:*@ca?ssl=true', 'tls', { DATABASE_TLS_VERIFY: 'false' }],
    ['either:*@ca-by-address?sslmode=verify-ca&sslrootcert=~/ca.crt', 'tls'],
    ['either:*@ca', 'tls', { PGSSLMODE: 'verify-full', PGSSLROOTCERT: '~/ca.crt' }],
    ['either:*@ca?sslmode=verify-full&sslrootcert=~/ca.crt&hostaddr=127.0.0.1', 'tls'],
    ['either:*@ca?channel_binding=require', 'tls'],
    ['holder@ca?sslcert=~/client.crt&sslkey=~/client.key', 'tls'],
    ['odd:a#b?c+d%2F%C3%A9@bare', 'clear'],
    ['odd@bare?password=a#b?c+d/%C3%A9&connect_timeout=10&target_session_attrs=read-write', 'clear'],
    ['either@bare', 'clear', { PGPASSWORD: 'hunter2' }],
    ['either@bare', 'clear', { PGPASSFILE: '~/passwords' }],
  ])('connects as psql does: %s is %s', async (target, how, env = {}) => {
    const request = expand(target, env);
    expect([await byPsql(request), await byUs(request)]).toEqual([how, how]);
  });

  test.each([
    ['either:*@bare?sslmode=require', /offers no TLS.*sslmode=prefer/],
    ['tls_only:*@ca?sslmode=disable', /pg_hba/],
    ['tls_only:wrong@ca', /password authentication failed/],
    ['clear_only:wrong@ca', /password authentication failed/],
    ['either@ca', /wants a password/],
    ['either:*@ca?sslmode=verify-ca', /CA that is not trusted/],
    ['either:*@ca?sslmode=verify-ca&sslrootcert=~/other.crt', /CA that is not trusted/],
    ['either:*@ca?sslmode=require&sslrootcert=~/other.crt', /not trusted/, { DATABASE_TLS_VERIFY: 'false' }],
    ['either:*@ca?sslmode=verify-full', /not trusted/, { DATABASE_TLS_VERIFY: 'false' }],
    ['either:*@ca-by-address?sslmode=verify-full&sslrootcert=~/ca.crt', /another name.*verify-ca/],
    ['either:*@ca?sslmode=verify-full&sslrootcert=~/typo.crt', /sslrootcert.*typo\.crt.*Correct its path/],
    ['either:*@ca?sslmode=verify-full&sslrootcert=~/passwords', /not in PEM format/],
    ['holder@ca?sslmode=require&sslcert=~/client.crt&sslkey=~/other.key', /sslkey.*cannot be used/],
    ['either:*@ca?sslmode=required', /sslmode must be one of/],
    ['either:*@bare?channel_binding=require', /offers no TLS/],
    ['either:*@ca?sslmode=disable&channel_binding=require', /did not use channel binding/],
    ['told:*@ca?channel_binding=require', /did not use channel binding/],
    ['postgres@ca?channel_binding=require', /did not use channel binding/],
  ])('is refused as psql refuses it: %s', async (target, line, env = {}) => {
    const request = expand(target, env);
    expect([await byPsql(request), await byUs(request)]).toEqual(['refused', expect.stringMatching(line)]);
  });

  test.each([
    ['either:*@ca?sslmode=require', /not trusted.*PGSSLROOTCERT.*DATABASE_TLS_VERIFY=false/],
    ['either:*@ca-by-address?sslmode=require&sslrootcert=~/ca.crt', /another name.*sslmode=verify-ca/],
    ['either:*@ca?sslmode=prefer&sslrootcert=~/other.crt', /not trusted/],
    ['either@bare?passfile=~/passwords', /PGPASSFILE/],
  ])('is refused with a remedy, where psql takes it: %s', async (target, line) => {
    const request = expand(target);
    expect(await byPsql(request)).not.toBe('refused');
    expect(await byUs(request)).toMatch(line);
  });

  // psql knows this from version 16.
  test("takes the system's CAs for sslrootcert=system, and checks the name", async () => {
    const trusting = { SSL_CERT_FILE: '~/ca.crt' };
    expect(await byUs(expand('either:*@ca?sslrootcert=system', trusting))).toBe('tls');
    expect(await byUs(expand('either:*@ca-by-address?sslrootcert=system', trusting))).toMatch('another name');
    expect(await byUs(expand('either:*@ca?sslrootcert=system'))).toMatch('not trusted');
  });

  test.each(['sslmode=no-verify', 'ssl=no-verify', 'uselibpqcompat=true&sslmode=require'])(
    "may say %s, as node-postgres's do",
    async (query) => expect(await byUs(expand(`either:*@ca?${query}`))).toBe('tls'),
  );

  test('starts the service on a private CA, with nothing but JSON in its log, and serves pg_dump', async () => {
    const variables = { PGSSLROOTCERT: '~/ca.crt', PGPASSFILE: '~/passwords' };
    const { url, env } = expand('either@ca?sslmode=require&channel_binding=require', variables);
    const service = await spawnService({ ...env, DATABASE_URL: url });
    onTestFinished(() => void service.kill());
    await service.signUp('Ann');
    const { stderr } = await service.kill('SIGTERM');
    expect(stderr.split('\n').filter((line) => line && !line.startsWith('{'))).toEqual([]);
    expect((await runClient('pg_dump', ['--table=player', url], env)).stdout).toContain('Ann');
  });
});
