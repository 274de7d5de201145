import { expect, test } from 'vitest';
import { parametersOf } from '../../../src/store/server/parameters.ts';

test.each([
  ['postgresql://', {}],
  ['postgres://localhost/umpire\n', { host: 'localhost', dbname: 'umpire' }],
  [
    'postgres://ann@club:p@ss:50%@localhost:1',
    { user: 'ann@club', password: 'p@ss:50%', host: 'localhost', port: '1' },
  ],
  ['postgres://[::1]:1/a%20b', { host: '::1', port: '1', dbname: 'a b' }],
  ['postgres://%2Fsockets/umpire', { host: '/sockets', dbname: 'umpire' }],
  ['postgres://ann@/one?host=/sockets&dbname=two', { user: 'ann', host: '/sockets', dbname: 'two' }],
  ['postgres://localhost:1/a?user=ann@club', { host: 'localhost', port: '1', dbname: 'a', user: 'ann@club' }],
  ['postgres://ann:12#b?c@localhost', { user: 'ann', password: '12#b?c', host: 'localhost' }],
  ['postgres://ann@:1/a%40b?host=/sockets', { user: 'ann', host: '/sockets', port: '1', dbname: 'a@b' }],
  ['postgres://?password=a+b&sslrootcert=system', { password: 'a+b', sslrootcert: 'system' }],
  ['postgres://?options=-c+search_path%3Da', { options: '-c search_path=a' }],
])('%j is read', (url, parameters) => {
  expect(parametersOf(url, {})).toEqual(parameters);
});

test('a variable gives only what the URL leaves out', () => {
  const env = { PGHOST: '127.0.0.1', PGPORT: '1', PGSSLMODE: 'require' };
  expect(parametersOf('postgres://localhost?ssl=0', env)).toMatchObject({
    host: 'localhost',
    port: '1',
    sslmode: 'disable',
  });
});

test.each([
  ['host=localhost password=hunter2', 'must look like'],
  ['postgres://ann:hunter2/x@localhost/umpire', '%2F'],
  ['postgres://ann:12/hunter2@localhost/umpire', '%2F'],
  ['postgres://ann:hunter2@localhost:99999/umpire', 'port'],
  ['postgres://ann:hunter2@localhost:1,127.0.0.1:2/umpire', 'Name one'],
  ['postgres://ann:hunter2@localhost,127.0.0.1/umpire', 'Name one'],
  ['postgres://ann:hunter2@localhost?require_auth=md5', 'Remove it'],
  ['postgres://?service=hunter2', 'into the URL'],
])('%s is refused with a remedy, and is not quoted', (url, remedy) => {
  expect(() => parametersOf(url, {})).toThrow(remedy);
  expect(() => parametersOf(url, {})).not.toThrow('hunter2');
});
