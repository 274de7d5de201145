import type { ComponentChildren, VNode } from 'preact';
import { UmpireError } from '../../client/index.ts';
import { ruleLink } from '../rules/books.ts';

function Explanation({ error }: { error: unknown }): VNode {
  if (!(error instanceof UmpireError)) return <>{error instanceof Error ? error.message : String(error)}</>;
  const { detail, rule, errors = [] } = error.problem;
  if (errors.length > 1) {
    return (
      <ul>
        {errors.map((fault, index) => (
          <li key={index}>{fault.pointer ? `${fault.pointer.slice(1)}: ${fault.detail}` : fault.detail}</li>
        ))}
      </ul>
    );
  }
  return (
    <>
      {detail.replace(/^\//, '')}{' '}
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
