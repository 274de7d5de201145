import js from '@eslint/js';
import { readdirSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

const games = readdirSync(new URL('src/rulesets', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

/** Each room of `src/`, and the other rooms that it may import. */
const rooms = {
  text: [],
  crypto: [],
  validation: ['text'],
  engine: ['text', 'crypto', 'validation'],
  rulesets: ['text', 'validation', 'engine'],
  ratings: [],
  competitions: ['text', 'validation', 'engine', 'ratings'],
  store: ['text', 'engine'],
  app: ['text', 'crypto', 'validation', 'engine', 'rulesets', 'ratings', 'competitions', 'store'],
  api: ['text', 'validation', 'engine', 'app'],
  cli: ['text', 'validation', 'engine', 'rulesets', 'store', 'app', 'api'],
  client: ['crypto'],
  web: ['client', 'rulesets'],
};
const pureRooms = ['text', 'validation', 'engine', 'rulesets', 'ratings', 'competitions'];

const node = { regex: `^(node:.*|${builtinModules.join('|')})$`, message: 'This room does no I/O.' };
const database = {
  regex: '^(@prisma/|prisma$|pg$|@electric-sql/)|/store/generated/',
  message: 'Only store/ knows the database.',
};
const oneCrypto = {
  regex: '^@noble/|^(\\.\\./)+crypto/',
  message: "Import '#crypto', which is node:crypto in Node and noble in a browser.",
};
const oneGame = { regex: `/(${games.join('|')})/`, message: 'Reach a game through rulesets/index.ts.' };

function boundaries(room, ...more) {
  const closed = Object.keys(rooms).filter((other) => other !== room && !rooms[room].includes(other));
  const patterns = [
    {
      // From a folder of the store, one step up is still the store, whose folders are named by subject too.
      regex: `^(\\.\\./)${room === 'store' ? '{2,}' : '+'}(${closed.join('|')})/|^#(${closed.join('|')})$`,
      message: `${room}/ may import only: ${rooms[room].join(', ') || 'itself'}.`,
    },
    ...(room === 'crypto' ? [] : [oneCrypto]),
    ...(room === 'store' ? [] : [database]),
    ...([...pureRooms, 'client', 'web'].includes(room) ? [node] : []),
    ...(['rulesets', 'web'].includes(room) ? [] : [oneGame]),
    ...more,
  ];
  return { 'no-restricted-imports': ['error', { patterns }] };
}

const inexact = ['sin', 'cos', 'tan', 'atan2', 'hypot', 'pow', 'exp', 'log'];
const random = { object: 'Math', property: 'random', message: 'Chance is an argument.' };
const now = { object: 'Date', property: 'now', message: 'Time is an argument.' };

export default defineConfig(
  { ignores: ['dist', 'data', 'src/store/generated', 'src/client/schema.ts', '**/node_modules'] },
  js.configs.recommended,
  ts.configs.strict,
  {
    rules: {
      'no-undef': 'off',
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['src/**/*.{ts,tsx}'],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/await-thenable': 'error',
    },
  },
  Object.keys(rooms).map((room) => ({ files: [`src/${room}/**`], rules: boundaries(room) })),
  {
    files: ['src/store/*.ts'],
    rules: boundaries('store', {
      regex: '^\\.\\./(?!(text|engine)/)[^/]+/',
      message: 'store/ may import only: text, engine.',
    }),
  },
  games.map((game) => ({
    files: [`src/rulesets/${game}/**`],
    rules: boundaries('rulesets', { ...oneGame, message: 'One game never imports another.' }),
  })),
  {
    files: ['src/web/**'],
    rules: boundaries(
      'web',
      { regex: '/workshop/(?!lazy\\.tsx$)', message: 'The workshop is loaded only through lazy.tsx.' },
      { regex: '/rulesets/(?!(verify|audit)\\.ts$)', message: 'The web holds no rules.' },
      {
        regex: '/rulesets/(verify|audit)\\.ts$',
        allowTypeImports: true,
        message: 'Load the verifier with import().',
      },
    ),
  },
  {
    // All of the workshop but lazy.tsx is fetched only when it is opened.
    files: ['src/web/workshop/**'],
    ignores: ['src/web/workshop/lazy.tsx'],
    rules: boundaries('web', {
      regex: '/rulesets/(?!workshop\\.ts$)',
      message: 'Reach the rules through rulesets/workshop.ts.',
    }),
  },
  {
    files: pureRooms.map((room) => `src/${room}/**`),
    rules: {
      'no-restricted-globals': [
        'error',
        'process',
        'fetch',
        'crypto',
        'console',
        'performance',
        'setTimeout',
        'setInterval',
      ],
      'no-restricted-properties': ['error', random, now],
      'no-restricted-syntax': [
        'error',
        { selector: 'NewExpression[callee.name="Date"][arguments.length=0]', message: now.message },
      ],
    },
  },
  {
    files: ['src/rulesets/**'],
    ignores: ['src/rulesets/*/bots/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        random,
        now,
        ...inexact.map((property) => ({
          object: 'Math',
          property,
          message: 'Its last bit differs between machines.',
        })),
      ],
    },
  },
);
