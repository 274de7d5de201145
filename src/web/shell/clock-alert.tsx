import './clock-alert.css';
import type { ComponentChildren, VNode } from 'preact';
import { TimeLeft } from '../parts/time.tsx';

interface Props {
  readonly scenarioName: string;
  readonly deadline: string;
  /** The way to the game. */
  readonly children: ComponentChildren;
}

/** For a player whose move it is, and who is looking at something else. */
export function ClockAlert({ scenarioName, deadline, children }: Props): VNode {
  return (
    <div class="clock-alert row no-print">
      {/* The time is outside the alert, or a screen reader would read it all out every second. */}
      <span role="alert">Your clock is running in {scenarioName}.</span>
      <TimeLeft until={deadline} />
      {children}
    </div>
  );
}
