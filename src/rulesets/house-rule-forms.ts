import type { RuleGroup } from '../engine/game/house-rule-form.ts';
import { houseRuleForm as countdown } from './countdown/scenario/house-rules.ts';
import { houseRuleForm as grasshoppers } from './grasshoppers/scenario/house-rules.ts';

/** Each game's house rules as a form, by its id. */
export const HOUSE_RULE_FORMS: ReadonlyMap<string, readonly RuleGroup[]> = new Map([
  ['countdown', countdown],
  ['grasshoppers', grasshoppers],
]);
