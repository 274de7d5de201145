CREATE TABLE past_plan (
  game_id text NOT NULL,
  side text NOT NULL,
  player_id text NOT NULL,
  seq integer NOT NULL,
  plan json NOT NULL,
  end_seq integer NOT NULL,
  PRIMARY KEY (game_id, side)
);
CREATE INDEX past_plan_player_id_idx ON past_plan (player_id);

CREATE TABLE rematch (
  game_id text PRIMARY KEY,
  rematch_id text NOT NULL
);
