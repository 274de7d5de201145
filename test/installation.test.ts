import { readFileSync } from 'node:fs';
import semver from 'semver';
import { expect, test } from 'vitest';

const read = (name) => JSON.parse(readFileSync(new URL(`../${name}`, import.meta.url), 'utf8'));
const { engines, dependencies, devDependencies } = read('package.json');
/** What `npm ci --omit=dev` installs, peers included. */
const production = Object.entries(read('package-lock.json').packages).filter(([, { dev }]) => !dev);

test('every production dependency runs on every Node that we name, and Node 20 is one', () => {
  expect(semver.satisfies('20.19.0', engines.node)).toBe(true);
  const narrower = production.filter(([, each]) => !semver.subset(engines.node, each.engines?.node ?? '*'));
  expect(narrower.map(([path, each]) => `${path} needs ${each.engines.node}`)).toEqual([]);
});

test('a production install brings no build tool, and neither package that the build copies from', () => {
  const large = ['prisma', 'typescript', '@prisma/client', 'dejavu-fonts-ttf'];
  expect(production.filter(([path]) => large.includes(path.split('node_modules/').at(-1)))).toEqual([]);
});

// Our lockfile does not reach someone who installs the package, so package.json itself must hold these two.
test('light-my-request is held below 6.8.0, which brings a package that needs Node 22', () => {
  expect(semver.gtr('6.8.0', dependencies['light-my-request'])).toBe(true);
});

test('@fastify/static is at least 10.1.12, which checks paths more strictly', () => {
  expect(semver.ltr('10.1.11', dependencies['@fastify/static'])).toBe(true);
});

test('the Prisma runtime that the build copies gets the version of its helpers that it asks for', () => {
  const helpers = '@prisma/client-runtime-utils';
  const client = read('node_modules/@prisma/client/package.json');
  expect(devDependencies['@prisma/client']).toBe(client.version);
  expect(dependencies[helpers]).toBe(client.dependencies[helpers]);
});
