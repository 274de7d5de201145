import { fileURLToPath } from 'node:url';
import { Marked } from 'marked';
import { defineConfig, type Plugin } from 'vite';

/** The anchor by which the manual links to a heading. */
function idOf(heading: string): string {
  return heading
    .toLowerCase()
    .replaceAll(' ', '-')
    .replace(/[^\w-]/g, '');
}

const markdown = new Marked({
  renderer: {
    heading({ depth, text, tokens }) {
      return `<h${depth} id="${idOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>`;
    },
    // A rulebook keeps its links to the web and to other rulebooks. The rest of the manual is not served.
    link({ href, tokens }) {
      if (/^(https?:|#)/.test(href)) return false;
      const text = this.parser.parseInline(tokens);
      const [, book, anchor = ''] = /^(?:\.\/)?([\w-]+)\.md(#[\w-]+)?$/.exec(href) ?? [];
      return book ? `<a href="/rules/${book}${anchor}">${text}</a>` : text;
    },
  },
});

/** Importing a Markdown file gives its HTML and its sections. */
const rulebooks: Plugin = {
  name: 'rulebooks',
  transform(source, id) {
    if (!id.endsWith('.md')) return undefined;
    const html = markdown.parse(source, { async: false });
    const sections = [...source.matchAll(/^## (.+)$/gm)].map(([, title = '']) => ({
      id: idOf(title),
      title,
    }));
    return { code: `export default ${JSON.stringify({ html, sections })};`, map: null };
  },
};

function source(path: string): string {
  return fileURLToPath(new URL(`src/web/${path}`, import.meta.url));
}

export default defineConfig({
  root: source(''),
  plugins: [rulebooks],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    reportCompressedSize: false,
    rolldownOptions: {
      input: { index: source('index.html'), 'service-worker': source('service-worker/main.ts') },
      // A browser looks for a new service worker at the old one's address, so its name has no hash.
      output: {
        entryFileNames: ({ name }) => (name === 'service-worker' ? '[name].js' : 'assets/[name]-[hash].js'),
        // Splitting off what the first page shares with the workshop would load its styles before the base styles.
        codeSplitting: {
          groups: [{ name: 'app', tags: ['$initial'], test: (id) => !id.includes('/service-worker/') }],
        },
      },
    },
  },
});
