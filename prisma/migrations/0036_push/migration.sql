CREATE TABLE "push_subscription" (
  "id" TEXT NOT NULL,
  "player_id" TEXT NOT NULL,
  "token_id" TEXT NOT NULL,
  "endpoint" TEXT NOT NULL,
  "p256dh" TEXT NOT NULL,
  "auth" TEXT NOT NULL,
  "created_at" TIMESTAMPTZ(3) NOT NULL,
  CONSTRAINT "push_subscription_pkey" PRIMARY KEY ("id"),
  CONSTRAINT "push_subscription_token_id_fkey" FOREIGN KEY ("token_id") REFERENCES "token" ("id")
    ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE UNIQUE INDEX "push_subscription_endpoint_key" ON "push_subscription" ("endpoint");
CREATE INDEX "push_subscription_player_id_id_idx" ON "push_subscription" ("player_id", "id");
CREATE INDEX "push_subscription_token_id_idx" ON "push_subscription" ("token_id");

CREATE TRIGGER "push_subscription_deleted" AFTER DELETE ON "push_subscription" FOR EACH ROW
  EXECUTE FUNCTION note_revocation('push-subscription-deleted');

CREATE TABLE "push_key" (
  "id" TEXT NOT NULL,
  "public_key" TEXT NOT NULL,
  "private_key" TEXT NOT NULL,
  CONSTRAINT "push_key_pkey" PRIMARY KEY ("id")
);
