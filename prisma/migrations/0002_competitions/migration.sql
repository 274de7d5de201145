CREATE TABLE "competition_name" (
  "competition_id" TEXT NOT NULL,
  "name" TEXT NOT NULL,
  CONSTRAINT "competition_name_pkey" PRIMARY KEY ("competition_id")
);

CREATE TABLE "guest_name" (
  "competition_id" TEXT NOT NULL,
  "entrant_id" TEXT NOT NULL,
  "name" TEXT NOT NULL,
  CONSTRAINT "guest_name_pkey" PRIMARY KEY ("competition_id", "entrant_id")
);
CREATE INDEX "guest_name_entrant_id_idx" ON "guest_name" ("entrant_id");

CREATE TABLE "competition_listing" (
  "id" TEXT NOT NULL,
  "format" TEXT NOT NULL,
  "rated" BOOLEAN NOT NULL,
  "entrants" INTEGER NOT NULL,
  "cut_from" TEXT,
  "created_at" TIMESTAMPTZ(3) NOT NULL,
  CONSTRAINT "competition_listing_pkey" PRIMARY KEY ("id")
);
CREATE INDEX "competition_listing_format_id_idx" ON "competition_listing" ("format", "id");
CREATE INDEX "competition_listing_cut_from_id_idx" ON "competition_listing" ("cut_from", "id");

CREATE TABLE "competition_member" (
  "competition_id" TEXT NOT NULL,
  "player_id" TEXT NOT NULL,
  "role" TEXT NOT NULL,
  "entrant_id" TEXT,
  CONSTRAINT "competition_member_pkey" PRIMARY KEY ("competition_id", "player_id", "role")
);
CREATE INDEX "competition_member_player_id_role_competition_id_idx"
  ON "competition_member" ("player_id", "role", "competition_id");

CREATE TABLE "rating_step" (
  -- Compared byte by byte, so that every database rates results in the same order.
  "position" TEXT COLLATE "C" NOT NULL,
  "player_id" TEXT NOT NULL,
  "stream_id" TEXT NOT NULL,
  "match_id" TEXT,
  "opponent_id" TEXT NOT NULL,
  "score" DOUBLE PRECISION NOT NULL,
  "rating" DOUBLE PRECISION NOT NULL,
  "deviation" DOUBLE PRECISION NOT NULL,
  "volatility" DOUBLE PRECISION NOT NULL,
  CONSTRAINT "rating_step_pkey" PRIMARY KEY ("position", "player_id")
);
CREATE INDEX "rating_step_player_id_position_idx" ON "rating_step" ("player_id", "position");
CREATE INDEX "rating_step_stream_id_idx" ON "rating_step" ("stream_id");

CREATE TABLE "rating" (
  "player_id" TEXT NOT NULL,
  "rating" DOUBLE PRECISION NOT NULL,
  "deviation" DOUBLE PRECISION NOT NULL,
  "volatility" DOUBLE PRECISION NOT NULL,
  "provisional" BOOLEAN NOT NULL,
  "won" INTEGER NOT NULL,
  "drawn" INTEGER NOT NULL,
  "lost" INTEGER NOT NULL,
  CONSTRAINT "rating_pkey" PRIMARY KEY ("player_id")
);
CREATE INDEX "rating_provisional_rating_player_id_idx" ON "rating" ("provisional", "rating", "player_id");
