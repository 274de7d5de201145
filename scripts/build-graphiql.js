// Copies GraphiQL into dist/graphiql, so that it is served with no CDN and is no dependency of an installation.
import { cpSync } from 'node:fs';

const at = (path) => new URL(`../${path}`, import.meta.url);

const files = {
  'graphiql.js': 'graphiql/dist/index.umd.js',
  'graphiql.css': 'graphiql/dist/style.css',
  'graphiql.LICENSE.txt': 'graphiql/LICENSE',
  'graphql-ws.js': 'graphql-ws/umd/graphql-ws.min.js',
  'graphql-ws.LICENSE.txt': 'graphql-ws/LICENSE.md',
  'react.js': 'react/umd/react.production.min.js',
  'react-dom.js': 'react-dom/umd/react-dom.production.min.js',
  'react.LICENSE.txt': 'react/LICENSE',
};

cpSync(at('src/api/graphql/explorer'), at('dist/graphiql'), { recursive: true });
for (const [name, source] of Object.entries(files))
  cpSync(at(`node_modules/${source}`), at(`dist/graphiql/${name}`));
