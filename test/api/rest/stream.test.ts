import { once } from 'node:events';
import { EventSource } from 'eventsource';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { DATABASES } from '../../support/database.ts';
import { serviceOn, type Player, type TestService } from '../../support/service.ts';
import { radio, withToys } from '../toys.ts';
import { connectTo, soloGame } from '../wire.ts';

const PATIENCE = 20_000;
const listeners = (count: number) =>
  vi.waitFor(() => expect(radio.listenerCount('item')).toBe(count), PATIENCE);

describe.each(DATABASES)('on the %s database', (kind) => {
  let service: TestService;
  let ann: Player;
  beforeAll(async () => {
    service = await serviceOn(kind);
    ann = await service.signUp('Ann');
  });
  afterAll(() => service.close());

  test('a stock EventSource gets each event once, stored then live, and stops by itself at the end', async () => {
    const { path, play } = await soloGame(ann);
    const source = new EventSource(`${service.url}${path}/stream?after=1`);
    onTestFinished(() => source.close());
    const messages = [];
    source.onmessage = ({ lastEventId, data }) => messages.push([lastEventId, JSON.parse(data)]);
    await once(source, 'open');
    await play('concede');
    await vi.waitFor(() => expect(source.readyState).toBe(EventSource.CLOSED), PATIENCE);
    const { items } = (await service.get(`${path}/events?after=1`)).body;
    expect(messages).toEqual(items.map((event) => [String(event.seq), event]));
  });

  test('Last-Event-ID wins over ?after=, whatever is accepted', async () => {
    const { path } = await soloGame(ann);
    const stream = await service.stream(`${path}/stream?after=0`, {
      'last-event-id': '2',
      accept: 'application/json',
    });
    expect((await stream.next()).seq).toBe(3);
    stream.close();
  });

  test('a stream with nothing to send yet opens at once, for any origin', async () => {
    const { path, seq } = await soloGame(ann);
    const { status, headers, close } = await service.stream(`${path}/stream?after=${seq}`);
    expect([status, headers.get('access-control-allow-origin'), headers.get('x-accel-buffering')]).toEqual([
      200,
      '*',
      'no',
    ]);
    close();
  });

  test('resuming at the end is 204, beyond it is stale, and from nonsense is invalid', async () => {
    const { path, play } = await soloGame(ann);
    const { seq } = (await play('concede')).body;
    const from = (id) => service.stream(`${path}/stream`, { 'last-event-id': String(id) });
    expect((await from(seq)).status).toBe(204);
    expect((await from(seq + 1)).body).toMatchObject({ code: 'stale-seq', seq });
    for (const id of ['x', -1, 1.5]) expect((await from(id)).body.code).toBe('invalid-request');
  });

  test("a ticket opens a private game's stream and nothing else, and is never logged", async () => {
    const { path } = await soloGame(ann, { visibility: 'private' });
    const { ticket } = (await ann.post('/v1/me/tickets')).body;
    const stream = await service.stream(`${path}/stream?ticket=${ticket}`);
    expect((await stream.next()).type).toBe('game-created');
    stream.close();
    const refused = [
      await service.stream(`${path}/stream`),
      await service.stream(`${path}/stream?ticket=${ann.token}`),
      await service.stream(`${path}/stream?ticket=${ticket}&ticket=${ticket}`),
      await service.get(`${path}?ticket=${ticket}`),
      await service.get(`/v1/me?ticket=${ticket}`),
      await service.as(ticket).get('/v1/me'),
      await service.get(`/v1/nothing?ticket=${ticket}`),
      await service.get(`/v1/games/%zz/stream?ticket=${ticket}`),
    ];
    expect(refused.map(({ status }) => status)).toEqual([404, 401, 400, 400, 401, 401, 404, 400]);
    expect(service.logs.join('')).not.toMatch(/umpire_t/);
  });

  test('a stream ends when its token is revoked', async () => {
    const { path, seq } = await soloGame(ann);
    const { id, token } = (await ann.post('/v1/me/tokens')).body;
    const stream = await service.as(token).stream(`${path}/stream?after=${seq}`);
    await ann.delete(`/v1/me/tokens/${id}`);
    expect(await stream.rest()).toEqual([]);
  });
});

describe('any feed', () => {
  let service: TestService;
  beforeAll(async () => {
    service = await serviceOn(DATABASES.at(-1), {
      operations: withToys,
      streamTimes: { heartbeatMs: 20, stallMs: 1500 },
    });
  });
  afterAll(() => service.close());

  async function silentReader(url: string) {
    const socket = (await connectTo(url)).pause();
    socket.write('GET /v1/toys/radio HTTP/1.1\r\nHost: x\r\n\r\n');
    onTestFinished(() => void socket.destroy());
    await listeners(1);
  }

  test('sends comments while it is quiet, and is let go when its reader leaves', async () => {
    let text = '';
    for await (const chunk of (await fetch(`${service.url}/v1/toys/radio`)).body) {
      if ((text += Buffer.from(chunk)).length >= 9) break;
    }
    expect(text).toMatch(/^(:\n\n){3,}$/);
    await listeners(0);
  });

  test('writes an item out once for all its readers, with no id unless it can resume', async () => {
    const streams = await Promise.all([1, 2, 3].map(() => service.stream('/v1/toys/radio')));
    const toJSON = vi.fn(() => ({ text: 'two\n\nlines' }));
    radio.emit('item', { seq: 1, toJSON });
    for (const stream of streams) {
      expect([await stream.next(), stream.ids]).toEqual([{ text: 'two\n\nlines' }, [undefined]]);
      stream.close();
    }
    expect(toJSON).toHaveBeenCalledOnce();
    await listeners(0);
  });

  test('gives a reader that keeps up far more than 1 MB, in order', async () => {
    const stream = await service.stream('/v1/toys/radio');
    const numbers = Array.from({ length: 100 }, (_, n) => n);
    for (const n of numbers) radio.emit('item', { n, text: 'x'.repeat(100_000) });
    expect((await stream.take(100)).map(({ n }) => n)).toEqual(numbers);
    stream.close();
    await listeners(0);
  });

  test('takes no more for a reader that stalls, and disconnects it', async () => {
    await silentReader(service.url);
    const toJSON = vi.fn(() => ({ text: 'x'.repeat(100_000) }));
    for (let n = 0; n < 2000; n++) radio.emit('item', { toJSON });
    await listeners(0);
    expect(toJSON.mock.calls.length).toBeLessThan(500);
  });

  test('disconnects a reader with over 1 MB unsent, without waiting for it to stall', async () => {
    const patient = await serviceOn(DATABASES.at(-1), {
      operations: withToys,
      streamTimes: { heartbeatMs: 1000, stallMs: 3_600_000 },
    });
    onTestFinished(patient.close);
    await silentReader(patient.url);
    radio.emit('item', { text: 'x'.repeat(30_000_000) });
    await listeners(0);
  });

  test('that fails ends its stream, and the cause is logged', async () => {
    const stream = await service.stream('/v1/toys/radio');
    radio.emit('error', new Error('the aerial fell'));
    expect(await stream.rest()).toEqual([]);
    expect(service.logs.join('')).toContain('the aerial fell');
  });
});
