import { z } from 'zod';
import type { NoticeHead } from '../../store/notices/notices.ts';
import { fault } from '../../validation/faults.ts';
import { conflict, invalid } from '../operations/problem.ts';

export const DAYS_KEPT = 90;

/** A position, as text, since it does not fit GraphQL's `Int`. */
export const cursorSchema = z
  .string()
  .regex(/^\d{1,16}$/, 'must be the `cursor` of an earlier item, or 0 for the beginning');

export const afterSchema = cursorSchema
  .optional()
  .describe('Resume after this `cursor`. `0` is the beginning.');

/** Refuses a cursor from which there would be a gap: one that is too old, or one that is yet to be reached. */
export function positionOf(cursor: string, { expired, reached }: NoticeHead): number {
  const position = Number(cursor);
  const advice = 'Start again with no cursor, or with 0 for all that is kept';
  if (position > reached)
    throw invalid([fault(['after'], `is not a cursor that this service has given. ${advice}`)]);
  if (position > 0 && position < expired)
    throw conflict(
      'cursor-expired',
      `Some of what followed that cursor is gone, since it is kept for ${DAYS_KEPT} days. ${advice}.`,
    );
  return position;
}
