import type { FastifyRequest } from 'fastify';
import type { Settings } from '../../app/app.ts';

/**
 * Where people reach the service, such as `https://umpire.example.org`. Unless the operator has set it, it is read
 * from the request: the Host header, or a trusted proxy's X-Forwarded-Host and X-Forwarded-Proto. A caller can forge
 * that, so use it only in the reply to that caller, and never store it or send it to anyone else.
 */
export function originOf({ publicUrl }: Settings, { protocol, host }: FastifyRequest): string {
  if (publicUrl !== undefined) return publicUrl;
  const scheme = protocol.toLowerCase() === 'https' ? 'https' : 'http';
  return URL.parse(`${scheme}://${host}`)?.origin ?? `${scheme}://localhost`;
}
