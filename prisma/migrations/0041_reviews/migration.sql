-- A finished game's review, or the part of it that is done. Any row can be worked out again.
CREATE TABLE review (
  id text PRIMARY KEY,
  progress double precision NOT NULL DEFAULT 0,
  moments json,
  result json,
  failed boolean NOT NULL DEFAULT false,
  created_at timestamptz(3) NOT NULL
);
