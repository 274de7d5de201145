CREATE TABLE "filed_name" (
    "competition_id" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "entrant_id" TEXT NOT NULL,

    CONSTRAINT "filed_name_pkey" PRIMARY KEY ("competition_id", "digest")
);

CREATE TABLE "import_choice" (
    "competition_id" TEXT NOT NULL,
    "layouts" JSON NOT NULL,

    CONSTRAINT "import_choice_pkey" PRIMARY KEY ("competition_id")
);
