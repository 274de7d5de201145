import OAuth2Server from '@node-oauth/oauth2-server';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { APP_SCOPES } from '../app/oauth/authorization-request.ts';
import { exchangeCode, revokeBySecret } from '../app/oauth/exchange.ts';
import {
  CHALLENGE_METHOD,
  errorFields,
  GRANT_TYPE,
  parametersOf,
  type Parameters,
} from '../app/oauth/protocol.ts';
import type { ApiContext } from './context.ts';
import { originOf } from './http/origin.ts';
import { answerError } from './http/problems.ts';

const FORM_TYPE = 'application/x-www-form-urlencoded';
const LONGEST_FORM = 16_384;

/** RFC 8414. The authorization endpoint is a page of the web client. */
function metadataOf(issuer: string): object {
  return {
    issuer,
    authorization_endpoint: `${issuer}/oauth/authorize`,
    token_endpoint: `${issuer}/oauth/token`,
    revocation_endpoint: `${issuer}/oauth/revoke`,
    service_documentation: `${issuer}/docs`,
    scopes_supported: APP_SCOPES,
    response_types_supported: ['code'],
    response_modes_supported: ['query'],
    grant_types_supported: [GRANT_TYPE],
    code_challenge_methods_supported: [CHALLENGE_METHOD],
    token_endpoint_auth_methods_supported: ['none'],
    revocation_endpoint_auth_methods_supported: ['none'],
    authorization_response_iss_parameter_supported: true,
  };
}

function notAForm(): Error {
  return new OAuth2Server.InvalidRequestError(
    `The body must be ${FORM_TYPE}, of at most ${LONGEST_FORM} bytes.`,
  );
}

function formOf({ body }: FastifyRequest): Parameters {
  if (typeof body !== 'string') throw notAForm();
  return parametersOf(new URLSearchParams(body));
}

/** The routes that an app calls. Their forms and errors are OAuth's, so they are not operations. */
export async function oauthApi(server: FastifyInstance, { app, limits }: ApiContext): Promise<void> {
  server.removeAllContentTypeParsers();
  server.addContentTypeParser(
    FORM_TYPE,
    { parseAs: 'string', bodyLimit: LONGEST_FORM },
    (_request, text, done) => done(null, text),
  );
  server.addHook('onRequest', async (request, reply) => {
    reply.headers({ 'cache-control': 'no-store', pragma: 'no-cache' });
    limits.spend(null, request.ip);
  });
  server.setErrorHandler((thrown, request, reply) => {
    const unreadable =
      thrown instanceof Error && 'code' in thrown && String(thrown.code).startsWith('FST_ERR_CTP');
    const error = unreadable ? notAForm() : thrown;
    if (error instanceof OAuth2Server.OAuthError) reply.code(400).send(errorFields(error));
    else answerError(error, request, reply);
  });

  server.get('/.well-known/oauth-authorization-server', (request, reply) =>
    reply.send(metadataOf(originOf(app.settings, request))),
  );
  // A revocation is in its file before it is acknowledged. A code that is used twice makes one too.
  server.post('/oauth/token', (request) =>
    exchangeCode(app, formOf(request), request.headers).finally(() => app.revocations.tryCopy()),
  );
  server.post('/oauth/revoke', async (request, reply) => {
    await revokeBySecret(app, formOf(request));
    await app.revocations.tryCopy();
    return reply.send();
  });
}
