// It has no typings.
declare module 'pgpass' {
  /** Looks for a password in `PGPASSFILE`, or else in `~/.pgpass`. */
  export default function pgpass(connection: unknown, found: (password: string | undefined) => void): void;
}
