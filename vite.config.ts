import { fileURLToPath } from 'node:url';
import { Marked } from 'marked';
import { defineConfig, type Plugin } from 'vite';

/** A rulebook keeps its links to the web and to other rulebooks. The rest of the manual is not served. */
const markdown = new Marked({
  renderer: {
    link({ href, tokens }) {
      if (/^(https?:|#)/.test(href)) return false;
      const text = this.parser.parseInline(tokens);
      const [, book, anchor = ''] = /^(?:\.\/)?([\w-]+)\.md(#[\w-]+)?$/.exec(href) ?? [];
      return book ? `<a href="/rules/${book}${anchor}">${text}</a>` : text;
    },
  },
});

/** Importing a Markdown file gives its HTML. */
const rulebooks: Plugin = {
  name: 'rulebooks',
  transform(source, id) {
    if (!id.endsWith('.md')) return undefined;
    return { code: `export default ${JSON.stringify(markdown.parse(source, { async: false }))};`, map: null };
  },
};

export default defineConfig({
  root: fileURLToPath(new URL('src/web', import.meta.url)),
  plugins: [rulebooks],
  build: { outDir: '../../dist/web', emptyOutDir: true, reportCompressedSize: false },
});
