CREATE TABLE "competition_description" (
  "competition_id" TEXT NOT NULL,
  "text" TEXT NOT NULL,
  CONSTRAINT "competition_description_pkey" PRIMARY KEY ("competition_id")
);
