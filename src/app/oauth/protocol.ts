import OAuth2Server from '@node-oauth/oauth2-server';

export const GRANT_TYPE = 'authorization_code';
export const CHALLENGE_METHOD = 'S256';

/** The parameters of a query or a form. */
export type Parameters = Readonly<Record<string, string>>;

/** Follows RFC 6749, section 3.1: an empty parameter counts as absent, and none may come twice. */
export function parametersOf(sent: URLSearchParams): Parameters {
  const given = [...sent].filter(([, value]) => value !== '');
  const parameters = Object.fromEntries(given);
  if (Object.keys(parameters).length < given.length)
    throw new OAuth2Server.InvalidRequestError('A parameter is given more than once.');
  return parameters;
}

/** An error as OAuth words it. A description may hold only printable ASCII, less the quote and the backslash. */
export function errorFields({ name, message }: OAuth2Server.OAuthError): {
  error: string;
  error_description: string;
} {
  return { error: name, error_description: message.replace(/[^ !#-[\]-~]/g, "'") };
}

/**
 * The library's server for one request, with the part of its model that the request needs. Apps are not registered,
 * so every client id is known, and PKCE takes the place of a secret.
 */
export function serverWith(
  model: Partial<OAuth2Server.AuthorizationCodeModel>,
  redirectUris: string[] = [],
): OAuth2Server {
  const getClient = (id: string): Promise<OAuth2Server.Client> =>
    Promise.resolve({ id, grants: [GRANT_TYPE], redirectUris });
  return new OAuth2Server({
    // The library's type asks for every flow's methods at once, though each flow checks for its own.
    model: { ...model, getClient } as OAuth2Server.AuthorizationCodeModel,
    requirePKCE: true,
    allowEmptyState: true,
    requireClientAuthentication: { [GRANT_TYPE]: false },
  });
}

/** Gives back an error that is the app's fault. Any other is thrown, without the library's wrapping. */
export function appsFault(error: unknown): OAuth2Server.OAuthError {
  if (!(error instanceof OAuth2Server.OAuthError)) throw error;
  if (error instanceof OAuth2Server.ServerError) throw error.inner ?? error;
  return error;
}
