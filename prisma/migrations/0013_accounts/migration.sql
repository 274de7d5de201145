ALTER TABLE "token" ADD COLUMN "expires_at" TIMESTAMPTZ(3), ADD COLUMN "last_used_at" TIMESTAMPTZ(3);
CREATE INDEX "token_expires_at_idx" ON "token" ("expires_at");

ALTER TABLE "webhook" ADD COLUMN "token_id" TEXT,
  ADD CONSTRAINT "webhook_token_id_fkey" FOREIGN KEY ("token_id") REFERENCES "token" ("id") ON DELETE CASCADE ON UPDATE CASCADE;
CREATE INDEX "webhook_token_id_idx" ON "webhook" ("token_id");

-- The service fills this for existing players as it starts, since SQL has no table of confusables.
ALTER TABLE "player" ADD COLUMN "skeletons" TEXT[];
CREATE INDEX "player_skeletons_idx" ON "player" USING GIN ("skeletons");
ALTER INDEX "player_skeletons_idx" SET (fastupdate = off);

CREATE TABLE "sign_in_code" (
  "id" TEXT NOT NULL,
  "hash" TEXT NOT NULL,
  "player_id" TEXT NOT NULL,
  "kind" TEXT NOT NULL,
  "created_at" TIMESTAMPTZ(3) NOT NULL,
  "expires_at" TIMESTAMPTZ(3),
  CONSTRAINT "sign_in_code_pkey" PRIMARY KEY ("id"),
  CONSTRAINT "sign_in_code_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE UNIQUE INDEX "sign_in_code_hash_key" ON "sign_in_code" ("hash");
CREATE INDEX "sign_in_code_player_id_id_idx" ON "sign_in_code" ("player_id", "id");

CREATE TABLE "passkey" (
  "id" TEXT NOT NULL,
  "player_id" TEXT NOT NULL,
  "credential_id" TEXT NOT NULL,
  "public_key" TEXT NOT NULL,
  "counter" BIGINT NOT NULL,
  "label" TEXT,
  "created_at" TIMESTAMPTZ(3) NOT NULL,
  "last_used_at" TIMESTAMPTZ(3),
  CONSTRAINT "passkey_pkey" PRIMARY KEY ("id"),
  CONSTRAINT "passkey_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE UNIQUE INDEX "passkey_credential_id_key" ON "passkey" ("credential_id");
CREATE INDEX "passkey_player_id_id_idx" ON "passkey" ("player_id", "id");

CREATE TABLE "passkey_challenge" (
  "id" TEXT NOT NULL,
  "token_id" TEXT,
  "expires_at" TIMESTAMPTZ(3) NOT NULL,
  CONSTRAINT "passkey_challenge_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "rate_count" (
  "id" TEXT NOT NULL,
  "started_at" TIMESTAMPTZ(3) NOT NULL,
  "spent" INTEGER NOT NULL,
  CONSTRAINT "rate_count_pkey" PRIMARY KEY ("id")
);
