CREATE TABLE "revocation" (
  "id" BIGSERIAL NOT NULL,
  "at" TIMESTAMPTZ(3) NOT NULL,
  "act" TEXT NOT NULL,
  "subject" TEXT NOT NULL,
  "copied_to" TEXT[],
  CONSTRAINT "revocation_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "revocation_file" (
  "path" TEXT NOT NULL,
  CONSTRAINT "revocation_file_pkey" PRIMARY KEY ("path")
);

-- A trigger needs its function to exist. The definition is installed afterwards, from note-revocation.sql.
CREATE OR REPLACE FUNCTION note_revocation() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RETURN NULL; END $$;

-- What has expired is still expired after a restore, so its deletion is not noted.
CREATE TRIGGER "token_revoked" AFTER DELETE ON "token" FOR EACH ROW
  WHEN (OLD.expires_at IS NULL OR OLD.expires_at > now()) EXECUTE FUNCTION note_revocation('token-revoked');
CREATE TRIGGER "invitation_revoked" AFTER DELETE ON "signup_invitation" FOR EACH ROW
  WHEN (OLD.uses_left > 0 AND OLD.expires_at > now()) EXECUTE FUNCTION note_revocation('invitation-revoked');
-- This one waits for the commit, since a repeated request deletes its code and stores it again under the same id.
CREATE CONSTRAINT TRIGGER "sign_in_code_ended" AFTER DELETE ON "sign_in_code" INITIALLY DEFERRED FOR EACH ROW
  WHEN (OLD.expires_at IS NULL OR OLD.expires_at > now()) EXECUTE FUNCTION note_revocation('sign-in-code-ended');
CREATE TRIGGER "passkey_removed" AFTER DELETE ON "passkey" FOR EACH ROW
  EXECUTE FUNCTION note_revocation('passkey-removed');
CREATE TRIGGER "webhook_deleted" AFTER DELETE ON "webhook" FOR EACH ROW
  EXECUTE FUNCTION note_revocation('webhook-deleted');

CREATE TRIGGER "player_erased" AFTER UPDATE ON "player" FOR EACH ROW
  WHEN (OLD.name IS NOT NULL AND NEW.name IS NULL) EXECUTE FUNCTION note_revocation('player-erased');
CREATE TRIGGER "guest_name_erased" AFTER DELETE ON "guest_name" FOR EACH ROW
  EXECUTE FUNCTION note_revocation('guest-name-erased');

CREATE TRIGGER "player_suspended" AFTER UPDATE ON "player" FOR EACH ROW
  WHEN (OLD.suspended_at IS NULL AND NEW.suspended_at IS NOT NULL) EXECUTE FUNCTION note_revocation('player-suspended');
CREATE TRIGGER "suspension_ended" AFTER UPDATE ON "player" FOR EACH ROW
  WHEN (OLD.suspended_at IS NOT NULL AND NEW.suspended_at IS NULL) EXECUTE FUNCTION note_revocation('suspension-ended');

CREATE TRIGGER "scenario_hidden" AFTER INSERT ON "hidden" FOR EACH ROW
  WHEN (NEW.kind = 'scenario') EXECUTE FUNCTION note_revocation('scenario-hidden');
CREATE TRIGGER "competition_hidden" AFTER INSERT ON "hidden" FOR EACH ROW
  WHEN (NEW.kind = 'competition') EXECUTE FUNCTION note_revocation('competition-hidden');
CREATE TRIGGER "shown_again" AFTER DELETE ON "hidden" FOR EACH ROW
  EXECUTE FUNCTION note_revocation('shown-again');

CREATE TRIGGER "key_retired" AFTER UPDATE ON "signing_key" FOR EACH ROW
  WHEN (OLD.private_key IS NOT NULL AND NEW.private_key IS NULL) EXECUTE FUNCTION note_revocation('key-retired');
CREATE TRIGGER "key_reinstated" AFTER UPDATE ON "signing_key" FOR EACH ROW
  WHEN (OLD.private_key IS NULL AND NEW.private_key IS NOT NULL) EXECUTE FUNCTION note_revocation('key-reinstated');
CREATE TRIGGER "key_removed" AFTER DELETE ON "signing_key" FOR EACH ROW
  EXECUTE FUNCTION note_revocation('key-removed');
