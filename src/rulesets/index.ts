import type { Ruleset, RulesetFinder } from '../engine/game/ruleset.ts';
import { countdown } from './countdown/index.ts';
import { grasshoppers } from './grasshoppers/index.ts';

/** Every version of every game, oldest first. An old version stays, so that its games still fold and verify. */
export const rulesets: readonly Ruleset[] = [countdown, grasshoppers];

/** The version of each game that new games are played by. */
export const currentRulesets: readonly Ruleset[] = [
  ...new Map(rulesets.map((each) => [each.id, each])).values(),
];

export const findRuleset: RulesetFinder = (id, version) =>
  rulesets.find((each) => each.id === id && each.version === version);
