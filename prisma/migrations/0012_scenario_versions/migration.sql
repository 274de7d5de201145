ALTER TABLE "scenario"
  ADD COLUMN "first_id" TEXT,
  ADD COLUMN "version" INTEGER NOT NULL DEFAULT 1,
  ADD COLUMN "withdrawn_at" TIMESTAMPTZ(3);
CREATE UNIQUE INDEX "scenario_first_id_version_key" ON "scenario" ("first_id", "version");
