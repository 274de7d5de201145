-- It starts empty. A game's luck is counted when the statistics of one of its players are first asked for.
CREATE TABLE game_luck (
  player_id text NOT NULL,
  game_id text NOT NULL,
  trials integer NOT NULL,
  expected double precision NOT NULL,
  actual integer NOT NULL,
  opponent_trials integer NOT NULL,
  opponent_expected double precision NOT NULL,
  opponent_actual integer NOT NULL,
  log_ratios double precision[],
  PRIMARY KEY (player_id, game_id)
);
