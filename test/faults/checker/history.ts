/* eslint-disable @typescript-eslint/no-explicit-any -- The server's own types are not to be trusted here. */
type Json = any;

/** What clients were told while the faults went on. */
export interface Told {
  /** By id, each game that was made, with the commands acknowledged in it, in order. */
  games: Record<string, { side: string; command: Json; seq: number; hash: string }[]>;
  /** What each reader was sent over all its connections, repeats and all. */
  readings: { id: string; events: { seq: number; hash: string }[] }[];
  /** Each match that was added, with the result that it was given if it needed no game. */
  matches: { id: string; home: string; away: string; game: string | null; outcome?: string }[];
  /** Answers that no client should get, whatever fails. */
  surprises: string[];
}

/** What the service holds once all is quiet. */
export interface Held {
  /** By id, the events of every game that it lists. */
  records: Record<string, Json[]>;
  league: { id: string; events: Json[]; standings: Json[] };
  /** By entrant, how many results count in their player's rating. */
  rated: Record<string, number>;
}
