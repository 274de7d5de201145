-- A game gains a seed each time that its deal is renewed.
ALTER TABLE "seed" DROP CONSTRAINT "seed_pkey", ADD CONSTRAINT "seed_pkey" PRIMARY KEY ("stream_id", "seed");
