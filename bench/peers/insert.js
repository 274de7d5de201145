// The least that a durable server can do for a command: one INSERT, with no token, rules, log or metrics.
import Fastify from 'fastify';
import pg from 'pg';

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, max: 10 });
await pool.query('CREATE TABLE command (game text, seq int, body json, PRIMARY KEY (game, seq))');

const server = Fastify();
server.post('/games/:id/commands', async ({ params, body }) => {
  const seq = body.expectedSeq + 1;
  await pool.query('INSERT INTO command VALUES ($1, $2, $3)', [params.id, seq, body]);
  return { seq };
});
console.log(await server.listen({ host: '127.0.0.1', port: 0 }));
