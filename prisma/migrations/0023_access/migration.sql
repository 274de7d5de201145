ALTER TABLE "token" ADD COLUMN "from_operator" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "passkey" ADD COLUMN "verifies_user" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "plan" ADD COLUMN "token_id" TEXT;
ALTER TABLE "past_plan" ADD COLUMN "ended_with_token" BOOLEAN NOT NULL DEFAULT false;
