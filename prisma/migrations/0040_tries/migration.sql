-- A game that is a try at a command of another. It is kept beside the events, so that records keep their shape.
CREATE TABLE game_try (
  game_id text PRIMARY KEY,
  reviewed_id text NOT NULL,
  command_seq integer NOT NULL
);
