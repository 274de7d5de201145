// Adds the records that the current rules versions lack: npx tsx test/golden/make.ts
// A record that is already there must verify for ever, so it is never written again.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { currentRulesets } from '../../src/rulesets/index.ts';
import { serviceOn } from '../support/service.ts';
import { clubAt } from './games.ts';

/** One event to a line. */
function recordText({ format, gameId, events }) {
  const lines = events.map((event) => JSON.stringify(event)).join(',\n');
  return `{"format":${format},"gameId":${JSON.stringify(gameId)},"events":[\n${lines}\n]}\n`;
}

const service = await serviceOn('embedded');
try {
  const { games, recordOf } = await clubAt(service, 'golden');
  for (const { id, version } of currentRulesets) {
    const folder = new URL(`${id}-${version}/`, import.meta.url);
    mkdirSync(folder, { recursive: true });
    for (const [name, play] of Object.entries(games[id])) {
      const file = new URL(`${name}.json`, folder);
      if (!existsSync(file)) writeFileSync(file, recordText(await recordOf(await play())));
    }
  }
} finally {
  await service.close();
}
