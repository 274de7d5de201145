// boardgame.io's own server: in memory, or on bgio-postgres when DATABASE_URL is set.
const { PostgresStore } = require('bgio-postgres');
const { Server } = require('boardgame.io/server');

const deck = (random) => random.Shuffle(Array.from({ length: 54 }, (_, card) => card));

const game = {
  name: 'skirmish',
  // Undo keeps a copy of the state, and the umpire has none.
  disableUndo: true,
  setup: ({ random }, { soldiers }) => ({ deck: deck(random), flipped: null, soldiers }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    run({ G, random }, index) {
      if (G.deck.length === 0) G.deck = deck(random);
      G.flipped = G.deck.pop();
      G.soldiers[index].at.x += 1;
    },
  },
};

const { DATABASE_URL } = process.env;
const db = DATABASE_URL ? new PostgresStore(DATABASE_URL, { logging: false, pool: { max: 10 } }) : undefined;

// Its `run` takes a port but no host, and hands that port to `listen`, which takes both.
Server({ games: [game], db, origins: false })
  .run({ port: { host: '127.0.0.1', port: 0 } })
  .then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port}`));
