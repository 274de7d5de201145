import type { Fact } from '../engine/events.ts';
import type { CountdownEvent } from './countdown/events.ts';
import type { Event as GrasshoppersEvent } from './grasshoppers/events.ts';
import { SQUAD } from './grasshoppers/unit.ts';

/** True for an event that a client needs, but that tells the reader of a whole game nothing new. */
export function isRoutine(fact: Fact): boolean {
  const event = fact as CountdownEvent | GrasshoppersEvent;
  switch (event.type) {
    case 'phase-started':
    case 'side-deployed':
      return true;
    case 'side-passed':
      return event.data.cause !== 'declared';
    case 'unit-activated':
      return event.data.side === SQUAD;
    default:
      return false;
  }
}
