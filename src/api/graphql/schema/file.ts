import { GraphQLInputObjectType, GraphQLString } from 'graphql';
import { z } from 'zod';
import { invalid } from '../../../app/operations/problem.ts';
import { fault } from '../../../validation/faults.ts';

export const fileType = new GraphQLInputObjectType({
  name: 'FileInput',
  description: "A file's contents.",
  isOneOf: true,
  fields: {
    text: { type: GraphQLString },
    base64: { type: GraphQLString, description: 'Its exact bytes, whatever its encoding.' },
  },
});

const sentSchema = z.object({ text: z.string().optional(), base64: z.string().optional() });

/**
 * Decodes strictly, since `Buffer` skips invalid characters and would import a damaged file. Line breaks are
 * allowed, as the `base64` command prints them.
 */
function decoded(base64: string, path: readonly PropertyKey[]): Uint8Array {
  const digits = base64.replace(/[\r\n]/g, '').replace(/={1,2}$/, '');
  if (/[^A-Za-z0-9+/]/.test(digits) || digits.length % 4 === 1)
    throw invalid([fault([...path, 'base64'], 'is not base64')]);
  return Buffer.from(digits, 'base64');
}

export function bytesOf(file: unknown, path: readonly PropertyKey[]): Uint8Array {
  const { text = '', base64 } = sentSchema.parse(file);
  if (base64 !== undefined) return decoded(base64, path);
  if (!text.isWellFormed()) throw invalid([fault([...path, 'text'], 'holds a lone surrogate')]);
  return Buffer.from(text);
}
