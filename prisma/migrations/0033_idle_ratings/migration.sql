CREATE TABLE "rating_cutover" (
  "id" TEXT NOT NULL,
  "at" TIMESTAMPTZ(3) NOT NULL,
  CONSTRAINT "rating_cutover_pkey" PRIMARY KEY ("id")
);

ALTER TABLE "rating" ADD COLUMN "played_at" TIMESTAMPTZ(3), ADD COLUMN "settled_until" TIMESTAMPTZ(3);

-- A position starts with the time at which its result finished.
UPDATE "rating" AS r
SET "played_at" = split_part(GREATEST(
  (SELECT max("position") FROM "rating_step" WHERE "player_id" = r."player_id"),
  (SELECT max("position") FROM "rating_step" WHERE "opponent_id" = r."player_id")
), '_', 1)::timestamptz;

DELETE FROM "rating" WHERE "played_at" IS NULL;

-- The first whole week in which the deviation has grown beyond 110.
UPDATE "rating"
SET "settled_until" = "played_at"
  + GREATEST(0, floor((110 ^ 2 - "deviation" ^ 2) / ("volatility" * 173.7178) ^ 2) + 1) * interval '168 hours';

ALTER TABLE "rating" ALTER COLUMN "played_at" SET NOT NULL, ALTER COLUMN "settled_until" SET NOT NULL;
