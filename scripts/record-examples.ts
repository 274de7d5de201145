// Writes openapi/examples.json from a real run. It needs TEST_DATABASE_URL, and `npm run generate:schemas` after it.
import { writeFileSync } from 'node:fs';
import { EXAMPLES_FILE, type Examples } from '../src/api/rest/openapi/examples.ts';
import { requestFor, send } from '../test/support/requests.ts';
import { serviceOn } from '../test/support/service.ts';
import { tour } from '../test/support/tour.ts';

const MAX_LENGTH = 4000;
const MAX_ITEMS = 3;
const LONG_LISTS = ['items', 'events', 'options', 'trials', 'circumstances', 'history'];
const CREDENTIALS = ['token', 'ticket', 'secret'];
/** A sign-in code, an invitation, or an app's code. */
const CODE = /(?<=umpire_(?:link|invitation)_|[?&]code=)[0-9a-f]+/g;

/** Long lists are cut short, and a credential keeps only its prefix and its length. */
function shortened(value: unknown): unknown {
  const text = JSON.stringify(value, (key, inner) => {
    if (Array.isArray(inner) && LONG_LISTS.includes(key)) return inner.slice(0, MAX_ITEMS);
    if (typeof inner !== 'string') return inner;
    if (!CREDENTIALS.includes(key)) return inner.replace(CODE, (secret) => '0'.repeat(secret.length));
    return inner.replace(/[^_]+$/, (secret) => '0'.repeat(secret.length));
  });
  return text === undefined || text.length > MAX_LENGTH ? undefined : JSON.parse(text);
}

const service = await serviceOn('server', { allowPrivateWebhooks: true });
try {
  const { calls, ann } = await tour(service);
  const limited = (await service.another({ rateLimit: 1 })).as(ann.token);
  await send(limited, 'me');
  calls.push(await send(limited, 'me'));
  await service.database.drop();
  calls.push(await service.get('/readyz'));

  const examples: Examples = { operations: {}, problems: {} };
  for (const { name, input, status, body } of calls) {
    if (status >= 400) examples.problems[body.code] ??= body;
    else
      examples.operations[name] ??= {
        request: shortened(requestFor(name, input).body),
        reply: shortened(body),
      };
  }
  writeFileSync(EXAMPLES_FILE, `${JSON.stringify(examples, null, 2)}\n`);
} finally {
  await service.close();
}
