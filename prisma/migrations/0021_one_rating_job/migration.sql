DROP FUNCTION IF EXISTS read_rating_window, put_rating_steps;
DROP TABLE "rating_version";

-- A result had a row for each of its players, and now has one for both. A correction then writes half as many.
ALTER TABLE "rating_step"
  ADD COLUMN "opponent_rating" DOUBLE PRECISION,
  ADD COLUMN "opponent_deviation" DOUBLE PRECISION,
  ADD COLUMN "opponent_volatility" DOUBLE PRECISION;

UPDATE "rating_step" AS step
SET "opponent_rating" = other."rating", "opponent_deviation" = other."deviation",
  "opponent_volatility" = other."volatility"
FROM "rating_step" AS other
WHERE other."position" = step."position" AND step."player_id" < other."player_id" COLLATE "C";

DELETE FROM "rating_step" WHERE "opponent_rating" IS NULL;

ALTER TABLE "rating_step"
  ALTER COLUMN "opponent_rating" SET NOT NULL,
  ALTER COLUMN "opponent_deviation" SET NOT NULL,
  ALTER COLUMN "opponent_volatility" SET NOT NULL,
  DROP CONSTRAINT "rating_step_pkey",
  ADD CONSTRAINT "rating_step_pkey" PRIMARY KEY ("position");
CREATE INDEX "rating_step_opponent_id_position_idx" ON "rating_step" ("opponent_id", "position");
