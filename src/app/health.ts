import { answers } from '../store/log/events.ts';
import type { App } from './app.ts';

/** True when the database answers. */
export function isReady(app: Pick<App, 'database'>): Promise<boolean> {
  return answers(app.database.prisma);
}
