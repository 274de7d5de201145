ALTER TABLE "game_listing" ADD COLUMN "running_clock" INTEGER;
UPDATE "game_listing" SET "running_clock" = ("summary"->'clock'->>'secondsPerMove')::int WHERE "status" = 'active';
CREATE INDEX "game_listing_running_clock_idx" ON "game_listing" ("running_clock");

DROP FUNCTION IF EXISTS beat, last_alive;
