ALTER TABLE "admin_act" ADD COLUMN "new_name" TEXT;

CREATE TABLE "entrant_text" (
  "competition_id" TEXT NOT NULL,
  "seq" INTEGER NOT NULL,
  "entrant_id" TEXT NOT NULL,
  "text" TEXT NOT NULL,
  CONSTRAINT "entrant_text_pkey" PRIMARY KEY ("competition_id", "seq")
);

CREATE INDEX "entrant_text_entrant_id_idx" ON "entrant_text" ("entrant_id");

CREATE TRIGGER "entrant_text_erased" AFTER DELETE ON "entrant_text" FOR EACH ROW
  EXECUTE FUNCTION note_revocation('entrant-text-erased');
