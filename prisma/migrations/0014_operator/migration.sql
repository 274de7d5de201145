ALTER TABLE "player" ADD COLUMN "suspended_at" TIMESTAMPTZ(3);
CREATE INDEX "player_suspended_at_idx" ON "player" ("suspended_at");

CREATE TABLE "hidden" (
  "id" TEXT NOT NULL,
  "kind" TEXT NOT NULL,
  "hidden_at" TIMESTAMPTZ(3) NOT NULL,
  CONSTRAINT "hidden_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "signup_invitation" (
  "id" TEXT NOT NULL,
  "hash" TEXT NOT NULL,
  "label" TEXT,
  "uses_left" INTEGER NOT NULL,
  "created_at" TIMESTAMPTZ(3) NOT NULL,
  "expires_at" TIMESTAMPTZ(3) NOT NULL,
  CONSTRAINT "signup_invitation_pkey" PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "signup_invitation_hash_key" ON "signup_invitation" ("hash");

CREATE TABLE "admin_act" (
  "id" TEXT NOT NULL,
  "at" TIMESTAMPTZ(3) NOT NULL,
  "action" TEXT NOT NULL,
  "operator_id" TEXT,
  "player_id" TEXT,
  "subject_id" TEXT,
  "reason" TEXT,
  "former_name" TEXT,
  CONSTRAINT "admin_act_pkey" PRIMARY KEY ("id")
);
CREATE INDEX "admin_act_player_id_id_idx" ON "admin_act" ("player_id", "id");
