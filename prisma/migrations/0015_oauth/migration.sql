ALTER TABLE "token" ADD COLUMN "app_origin" TEXT;

CREATE TABLE "authorization_code" (
  "id" TEXT NOT NULL,
  "hash" TEXT NOT NULL,
  "player_id" TEXT NOT NULL,
  "client_id" TEXT NOT NULL,
  "redirect_uri" TEXT NOT NULL,
  "app_origin" TEXT NOT NULL,
  "scopes" TEXT[],
  "challenge" TEXT NOT NULL,
  "expires_at" TIMESTAMPTZ(3) NOT NULL,
  "used" BOOLEAN NOT NULL DEFAULT false,
  CONSTRAINT "authorization_code_pkey" PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "authorization_code_hash_key" ON "authorization_code" ("hash");
CREATE INDEX "authorization_code_player_id_idx" ON "authorization_code" ("player_id");
