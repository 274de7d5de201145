import './workshop.css';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { useRoute } from 'preact-iso';
import { Page } from '../parts/page.tsx';
import { Bench } from './bench.tsx';
import { findDraft } from './drafts.ts';
import { CopyPage, StartPage } from './start.tsx';

export function Workshop(): VNode {
  const { params, query } = useRoute();
  const { id } = params;
  const draft = useMemo(() => (id ? findDraft(id) : undefined), [id]);
  if (draft) return <Bench key={draft.id} draft={draft} />;
  if (!id) return query.from ? <CopyPage id={query.from} /> : <StartPage />;
  return (
    <Page title="No such draft" narrow>
      <p>
        A draft stays in the browser that made it, so its link works nowhere else.{' '}
        <a href="/workshop">Go to the workshop.</a>
      </p>
    </Page>
  );
}
