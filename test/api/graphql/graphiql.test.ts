import { execFileSync } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { CHROMIUM, launchBrowser } from '../../support/browser.ts';
import { DATABASES } from '../../support/database.ts';
import { graphqlAt, ownGame } from '../../support/graphql.ts';
import { serviceOn } from '../../support/service.ts';

test.skipIf(!CHROMIUM)(
  'GraphiQL reads the schema and follows a private game, with nothing from elsewhere',
  async () => {
    execFileSync(process.execPath, ['scripts/build-graphiql.js']);
    const service = await serviceOn(DATABASES.at(-1));
    onTestFinished(() => service.close());
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const { token } = await service.signUp('Ann');
    const game = await ownGame(graphqlAt(service.url, token), { visibility: 'PRIVATE' });

    const page = await browser.newPage();
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on(
      'request',
      (request) =>
        request.url().startsWith(service.url) ||
        request.url().startsWith('data:') ||
        faults.push(request.url()),
    );
    const response = await page.goto(`${service.url}/graphiql`);
    expect(response.headers()['content-security-policy']).toContain("script-src 'self';");

    await page.getByRole('button', { name: 'Show Documentation Explorer' }).click();
    await page.getByRole('link', { name: 'Subscription' }).first().click();
    await page.getByRole('link', { name: 'gameEvents' }).waitFor();

    async function type(editor: string, text: string) {
      await page.locator(`${editor} .CodeMirror:visible`).click();
      await page.keyboard.press('Control+A');
      await page.keyboard.insertText(text);
    }
    await type('.graphiql-editor-tool', JSON.stringify({ authorization: `Bearer ${token}` }));
    await type('.graphiql-query-editor', `subscription { gameEvents(gameId: "${game.id}") { seq type } }`);
    // GraphiQL reads the editor a moment after the typing stops, and then renames its tab.
    await page.getByText('<untitled>').waitFor();
    await page.getByRole('button', { name: /^Execute query/ }).click();
    const result = page.locator('.result-window');
    await result.getByText('"to-act"').waitFor();
    await game.play('british', { type: 'concede' });
    await result.getByText('"game-finished"').waitFor();

    expect(faults).toEqual([]);
  },
);
