import type { ComponentChildren, VNode } from 'preact';
import { UmpireError } from '../../client/index.ts';
import { ruleLink } from '../rules/books.ts';
import { problemTexts } from './problem-words.ts';

function Explanation({ error }: { error: unknown }): VNode {
  if (!(error instanceof UmpireError)) return <>{error instanceof Error ? error.message : String(error)}</>;
  const { rule } = error.problem;
  const texts = problemTexts(error.problem);
  if (texts.length > 1) {
    return (
      <ul>
        {texts.map((text, index) => (
          <li key={index}>{text}</li>
        ))}
      </ul>
    );
  }
  return (
    <>
      {texts[0]}{' '}
      {rule && (
        <a href={ruleLink(rule)} target="_blank">
          Rule {rule}
        </a>
      )}
    </>
  );
}

/** Says what went wrong, if anything did. A refusal links to its rule. */
export function ErrorMessage({
  error,
  children,
}: {
  error: unknown;
  children?: ComponentChildren;
}): VNode | null {
  if (error === undefined) return null;
  return (
    <div class="error-message" role="alert">
      <Explanation error={error} /> {children}
    </div>
  );
}
