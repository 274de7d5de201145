import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import files from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest, HTTPMethods } from 'fastify';
import type { ApiContext } from '../context.ts';
import { openGraphTags } from './open-graph.ts';
import { sendProblem } from './problems.ts';

const BUILT_CLIENT = fileURLToPath(new URL('../../../dist/web', import.meta.url));
const NOT_A_PAGE = /^\/(v\d+|graphi?ql|docs|assets|openapi\.json|healthz|readyz|metrics)(\/|\?|$)/;
/** People share links to these, and a link preview asks for any type. Elsewhere that is a program with a wrong path. */
const SHARED_PAGE =
  /^\/(games|competitions|players|lobby|leaderboard|rules|scenarios|workshop|oauth\/authorize)(\/|\?|$)/;
const METHODS: HTTPMethods[] = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'];

/**
 * Serves the web client, whose own router handles any page outside the API. Other unmatched requests get a 404 or
 * a 405.
 */
export async function addWebClient(
  server: FastifyInstance,
  context: ApiContext,
  folder = BUILT_CLIENT,
): Promise<void> {
  const built = existsSync(join(folder, 'index.html'));
  await server.register(async (scope) => {
    if (built) {
      // Vite puts a hash in the name of all that it writes to assets/.
      const assets = join(folder, 'assets') + sep;
      await scope.register(files, {
        root: folder,
        wildcard: false,
        cacheControl: false,
        setHeaders(reply, path) {
          reply.header(
            'cache-control',
            path.startsWith(assets) ? 'public, max-age=31536000, immutable' : 'no-cache',
          );
        },
      });
    } else {
      scope.get('/', (_request, reply) => reply.redirect('/docs'));
    }
    // A body sent to no route is left unread, so that its faults cannot hide the 404.
    scope.removeAllContentTypeParsers();
    scope.setNotFoundHandler(async (request, reply) => {
      if (!built || !wantsPage(request)) {
        answerUnmatched(request, reply);
        return reply;
      }
      const [page, tags] = await Promise.all([
        readFile(join(folder, 'index.html'), 'utf8'),
        openGraphTags(context, request),
      ]);
      return reply
        .headers({ vary: 'Accept', 'cache-control': 'no-cache' })
        .type('text/html; charset=utf-8')
        .send(page.replace('</head>', (end) => tags + end));
    });
  });
}

function wantsPage({ method, url, headers: { accept = '*/*' } }: FastifyRequest): boolean {
  if ((method !== 'GET' && method !== 'HEAD') || NOT_A_PAGE.test(url)) return false;
  return /text\/html/i.test(accept) || (SHARED_PAGE.test(url) && accept.trim().startsWith('*/*'));
}

function answerUnmatched({ server, url, method: asked }: FastifyRequest, reply: FastifyReply): void {
  const allowed = METHODS.filter((method) => server.findRoute({ method, url }) !== null);
  if (allowed.length === 0 || allowed.includes(asked)) {
    return sendProblem(reply, 404, 'not-found', 'There is no such route. They are listed at /docs.');
  }
  reply.header('allow', allowed.join(', '));
  sendProblem(
    reply,
    405,
    'method-not-allowed',
    `This route takes ${allowed.join(' or ')}, and not ${asked}.`,
  );
}
