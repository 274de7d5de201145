-- A rematch that was cancelled and then replaced, so that asking again from it still finds the game that was played.
CREATE TABLE past_rematch (
  rematch_id text PRIMARY KEY,
  game_id text NOT NULL
);

CREATE INDEX rematch_rematch_id_idx ON rematch (rematch_id);
