import { Prisma } from './generated/client.ts';

/** A value as one `json` parameter. */
export function json(value: unknown): Prisma.Sql {
  return Prisma.sql`${JSON.stringify(value)}::json`;
}

/** For a model's `Json` field. Prisma's own type takes no interface, though any that we store is plain JSON. */
export function jsonField(value: unknown): Prisma.InputJsonValue {
  return value as Prisma.InputJsonValue;
}
