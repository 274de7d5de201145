CREATE TABLE "event" (
  "stream_id" TEXT NOT NULL,
  "seq" INTEGER NOT NULL,
  "type" TEXT NOT NULL,
  "at" TIMESTAMPTZ(3) NOT NULL,
  "data" JSON NOT NULL,
  "sealed" TEXT,
  "secret" JSON,
  "hash" TEXT NOT NULL,
  CONSTRAINT "event_pkey" PRIMARY KEY ("stream_id", "seq")
);

CREATE TABLE "seed" (
  "stream_id" TEXT NOT NULL,
  "seed" TEXT NOT NULL,
  CONSTRAINT "seed_pkey" PRIMARY KEY ("stream_id")
);

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'The % table is append-only, so % is refused.', TG_TABLE_NAME, TG_OP;
END
$$;

CREATE TRIGGER "event_is_append_only" BEFORE UPDATE OR DELETE OR TRUNCATE ON "event"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER "seed_is_append_only" BEFORE UPDATE OR DELETE OR TRUNCATE ON "seed"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TABLE "player" (
  "id" TEXT NOT NULL,
  "name" TEXT,
  "name_key" TEXT,
  "created_at" TIMESTAMPTZ(3) NOT NULL,
  CONSTRAINT "player_pkey" PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "player_name_key_key" ON "player" ("name_key");

CREATE TABLE "token" (
  "id" TEXT NOT NULL,
  "hash" TEXT NOT NULL,
  "player_id" TEXT NOT NULL,
  "label" TEXT,
  "scopes" TEXT[],
  "created_at" TIMESTAMPTZ(3) NOT NULL,
  CONSTRAINT "token_pkey" PRIMARY KEY ("id"),
  CONSTRAINT "token_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE UNIQUE INDEX "token_hash_key" ON "token" ("hash");
CREATE INDEX "token_player_id_id_idx" ON "token" ("player_id", "id");

CREATE TABLE "ticket" (
  "id" TEXT NOT NULL,
  "hash" TEXT NOT NULL,
  "token_id" TEXT NOT NULL,
  "expires_at" TIMESTAMPTZ(3) NOT NULL,
  CONSTRAINT "ticket_pkey" PRIMARY KEY ("id"),
  CONSTRAINT "ticket_token_id_fkey" FOREIGN KEY ("token_id") REFERENCES "token" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE UNIQUE INDEX "ticket_hash_key" ON "ticket" ("hash");
CREATE INDEX "ticket_token_id_idx" ON "ticket" ("token_id");

CREATE TABLE "webhook" (
  "id" TEXT NOT NULL,
  "player_id" TEXT NOT NULL,
  "url" TEXT NOT NULL,
  "secret" TEXT NOT NULL,
  "created_at" TIMESTAMPTZ(3) NOT NULL,
  CONSTRAINT "webhook_pkey" PRIMARY KEY ("id"),
  CONSTRAINT "webhook_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "webhook_player_id_id_idx" ON "webhook" ("player_id", "id");

CREATE TABLE "scenario" (
  "id" TEXT NOT NULL,
  "ruleset" TEXT NOT NULL,
  "document" JSON NOT NULL,
  "created_by" TEXT NOT NULL,
  "created_at" TIMESTAMPTZ(3) NOT NULL,
  CONSTRAINT "scenario_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "plan" (
  "game_id" TEXT NOT NULL,
  "side" TEXT NOT NULL,
  "player_id" TEXT NOT NULL,
  "seq" INTEGER NOT NULL,
  "plan" JSON NOT NULL,
  CONSTRAINT "plan_pkey" PRIMARY KEY ("game_id", "side")
);
CREATE INDEX "plan_player_id_idx" ON "plan" ("player_id");

CREATE TABLE "request_key" (
  "caller" TEXT NOT NULL,
  "key" TEXT NOT NULL,
  "fingerprint" TEXT NOT NULL,
  "receipt" JSON NOT NULL,
  "created_at" TIMESTAMPTZ(3) NOT NULL,
  CONSTRAINT "request_key_pkey" PRIMARY KEY ("caller", "key")
);
CREATE INDEX "request_key_created_at_idx" ON "request_key" ("created_at");

CREATE TABLE "job" (
  "id" TEXT NOT NULL,
  "kind" TEXT NOT NULL,
  "payload" JSON NOT NULL,
  "run_at" TIMESTAMPTZ(3),
  "watches" TEXT,
  "wakings" INTEGER NOT NULL DEFAULT 0,
  "failures" INTEGER NOT NULL DEFAULT 0,
  "leased_until" TIMESTAMPTZ(3),
  CONSTRAINT "job_pkey" PRIMARY KEY ("id")
);
CREATE INDEX "job_kind_run_at_idx" ON "job" ("kind", "run_at");
CREATE INDEX "job_watches_idx" ON "job" ("watches");

-- Every command rewrites its game's row. Room on the page lets that happen without touching an index.
CREATE TABLE "game_listing" (
  "id" TEXT NOT NULL,
  "ruleset" TEXT NOT NULL,
  "status" TEXT NOT NULL,
  "is_public" BOOLEAN NOT NULL,
  "joinable" BOOLEAN NOT NULL,
  "competition_id" TEXT,
  "created_by" TEXT NOT NULL,
  "awaiting" TEXT[],
  "summary" JSON NOT NULL,
  CONSTRAINT "game_listing_pkey" PRIMARY KEY ("id")
) WITH (fillfactor = 60);
CREATE INDEX "game_listing_status_id_idx" ON "game_listing" ("status", "id");
CREATE INDEX "game_listing_ruleset_id_idx" ON "game_listing" ("ruleset", "id");
CREATE INDEX "game_listing_competition_id_id_idx" ON "game_listing" ("competition_id", "id");
CREATE INDEX "game_listing_created_by_status_idx" ON "game_listing" ("created_by", "status");

CREATE TABLE "game_player" (
  "game_id" TEXT NOT NULL,
  "player_id" TEXT NOT NULL,
  "status" TEXT NOT NULL,
  "invited" BOOLEAN NOT NULL,
  "outcome" TEXT,
  "since" TIMESTAMPTZ(3) NOT NULL,
  CONSTRAINT "game_player_pkey" PRIMARY KEY ("game_id", "player_id")
);
CREATE INDEX "game_player_player_id_game_id_idx" ON "game_player" ("player_id", "game_id");
CREATE INDEX "game_player_player_id_status_game_id_idx" ON "game_player" ("player_id", "status", "game_id");
CREATE INDEX "game_player_player_id_since_idx" ON "game_player" ("player_id", "since");
