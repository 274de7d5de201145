import './house-rules.css';
import type { VNode } from 'preact';
import type { Schemas } from '../../client/index.ts';
import { ruleLink } from './books.ts';

interface Props {
  readonly of: readonly Schemas['HouseRule'][];
  readonly title?: string;
}

/** What differs from the rulebook, if anything does. */
export function HouseRules({ of, title = 'House rules' }: Props): VNode | null {
  if (of.length === 0) return null;
  return (
    <div class="house-rules" role="group" aria-label={title}>
      <b>{title}</b>
      <ul>
        {of.map(({ rule, text }) => (
          <li key={text}>
            {text}{' '}
            <a href={ruleLink(rule)} target="_blank">
              {rule}
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}

const MOST_IN_A_ROW = 4;

/** The same in one paragraph, for a row of a list. */
export function HouseRulesInShort({ of }: Props): VNode | null {
  if (of.length === 0) return null;
  const told = of.slice(0, MOST_IN_A_ROW).map(({ text }) => text);
  return (
    <p class="small house-rules-in-short">
      <b>House rules:</b> {told.join(' ')}
      {of.length > told.length && ` And ${of.length - told.length} more.`}
    </p>
  );
}
