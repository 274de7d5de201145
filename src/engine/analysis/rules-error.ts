import type { Fault } from '../../validation/faults.ts';
import type { Refusal } from '../game/refusal.ts';

/** Why the rules library cannot do what it was asked. Its fields are those of the API's problems. */
export class RulesError extends Error {
  override readonly name = 'RulesError';
  /** Such as `no-line-of-sight` or `chance-needed`, or `invalid-request` for input of the wrong shape. */
  readonly code: string;
  /** The number of the rule that refuses a command. */
  readonly rule: string | undefined;
  /** With `chance-needed`: the card or die that must come next. */
  readonly needs: Refusal['needs'];

  constructor(
    { code, detail, rule, needs }: Refusal,
    /** Each fault in the input, with its pointer. */
    readonly errors: readonly Fault[] = [],
  ) {
    super(detail);
    this.code = code;
    this.rule = rule;
    this.needs = needs;
  }
}

export function invalid(detail: string, faults: readonly Fault[] = []): RulesError {
  const [first] = faults;
  const cause = first ? ` ${first.pointer || 'It'} ${first.detail}.` : '';
  return new RulesError({ code: 'invalid-request', detail: detail + cause }, faults);
}
