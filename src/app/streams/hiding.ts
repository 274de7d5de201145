import { isHidden } from '../../store/admin/hidden.ts';
import type { Services } from '../services.ts';
import { whileTrue } from './while-true.ts';

export function hidingTopic(id: string): string {
  return `hiding:${id}`;
}

/** A signal that aborts with `signal`, or once an operator hides the stream. */
export function untilHidden(services: Services, id: string, signal: AbortSignal): AbortSignal {
  const isShown = async (): Promise<boolean> => !(await isHidden(services.database.prisma, id));
  return whileTrue(services, hidingTopic(id), isShown, signal);
}
