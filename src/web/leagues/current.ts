import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Client, Schemas } from '../../client/index.ts';
import { useAction, type Action } from '../parts/action.ts';
import { useLoad, type Load } from '../parts/load.tsx';

export type Competition = Schemas['Competition'];
export type Entrant = Schemas['Entrant'];
export type Match = Schemas['Match'];
export type Round = Schemas['Round'];

/** The competition whose page this is, as it stands, and the visitor's part in it. */
export interface Current {
  readonly api: Client;
  readonly competitionId: string;
  readonly competition: Competition;
  /** By id, in order of seeding. */
  readonly entrants: ReadonlyMap<string, Entrant>;
  /** Those who have neither dropped nor an invitation still to answer. */
  readonly playing: readonly Entrant[];
  /** The visitor's own entry, if they have one. */
  readonly me: Entrant | undefined;
  readonly organising: boolean;
  readonly refresh: () => void;
}

export const CurrentContext = createContext<Current | null>(null);

export function useCurrent(): Current {
  const current = useContext(CurrentContext);
  if (!current) throw new Error("This component belongs on a competition's page.");
  return current;
}

/** Loads a view of the competition, and again after each change to it. */
export function useView<Value>(
  fetchValue: () => Promise<Value>,
  refreshOn: readonly unknown[] = [],
): Load<Value> {
  const { competition } = useCurrent();
  return useLoad(fetchValue, [competition.id], [competition.seq, ...refreshOn]);
}

/** An action that reloads the competition afterwards, without waiting for the stream. A refusal may mean that the competition has changed too. */
export function useChange(): Action {
  const { refresh } = useCurrent();
  const action = useAction();
  return {
    ...action,
    run: (work) => action.run(() => work().finally(refresh)),
    submit: (work) => action.submit(() => work().finally(refresh)),
  };
}
