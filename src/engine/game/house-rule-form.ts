import { z } from 'zod';
import type { HouseRules, Setting } from './house-rules.ts';

/** One house rule, as a form asks for it. */
export interface RuleField extends Setting<unknown> {
  /** Its key in the scenario. */
  readonly name: string;
  /** The rulebook's value, as a form shows it. */
  readonly usual: string | boolean;
  /** Only a number has one. */
  readonly range: { readonly min: number; readonly max: number; readonly whole: boolean } | undefined;
}

export interface RuleGroup {
  readonly title: string;
  /** The key of `houseRules` that holds these rules, if they are not its own fields. */
  readonly within?: string;
  readonly fields: readonly RuleField[];
}

export function ruleField(
  name: string,
  { title, rule, meaning, schema }: Setting<unknown>,
  usual: string | boolean,
): RuleField {
  const range =
    schema instanceof z.ZodNumber
      ? { min: schema.minValue ?? -Infinity, max: schema.maxValue ?? Infinity, whole: schema.isInt }
      : undefined;
  return { name, title, rule, meaning, schema, usual, range };
}

export function ruleFields<Values>(rules: HouseRules<Values>): RuleField[] {
  return Object.entries<Setting<unknown> & { byDefault: unknown }>(rules).map(([name, rule]) =>
    ruleField(name, rule, typeof rule.byDefault === 'boolean' ? rule.byDefault : String(rule.byDefault)),
  );
}
