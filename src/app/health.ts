import { answers } from '../store/log/events.ts';
import type { App } from './app.ts';

/** True when the database answers, and a move could be stored in it. */
export async function isReady(app: Pick<App, 'database' | 'heartbeat' | 'report'>): Promise<boolean> {
  if (!(await answers(app.database.prisma))) return false;
  try {
    await app.heartbeat.requireStorage();
    return true;
  } catch (error) {
    app.report(error);
    return false;
  }
}
