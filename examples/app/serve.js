// Serves the example app on a port of its own. The app is static, so any web host would do as well.
//   UMPIRE_URL=http://127.0.0.1:4000 PORT=4001 node examples/app/serve.js
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';

const read = (url) => readFileSync(new URL(url, import.meta.url));
const umpireUrl = process.env.UMPIRE_URL ?? 'http://127.0.0.1:4000';

const files = new Map([
  ['/', ['text/html', read('index.html')]],
  ['/app.js', ['text/javascript', read('app.js')]],
  ['/oauth4webapi.js', ['text/javascript', read(import.meta.resolve('oauth4webapi'))]],
  ['/settings.json', ['application/json', JSON.stringify({ umpireUrl })]],
]);

const server = createServer((request, response) => {
  const [type, body] = files.get(request.url.split('?')[0]) ?? [];
  if (body) response.writeHead(200, { 'content-type': type }).end(body);
  else response.writeHead(404).end();
});
server.listen(Number(process.env.PORT ?? 4001), '127.0.0.1', () =>
  console.log(`Open http://127.0.0.1:${server.address().port}`),
);
