/** All that the web's workshop may ask of the rules. */
export { isWithin, polygonOf } from './countdown/geometry/polygon.ts';
export { coverAt } from './countdown/rules/sight.ts';
export { fieldOf } from './countdown/scenario/field.ts';
export { MOST_WEAPONS } from './countdown/scenario/house-rules.ts';
export { weaponFields, weaponSchema } from './countdown/scenario/weapons.ts';
export { LIMITS as GRASSHOPPERS_LIMITS } from './grasshoppers/scenario/faults.ts';
export { TERRAIN as GRASSHOPPERS_TERRAIN } from './grasshoppers/scenario/terrain.ts';
export { HOUSE_RULE_FORMS } from './house-rule-forms.ts';
export type { RuleField } from '../engine/game/house-rule-form.ts';
export { houseRulesOf } from '../engine/game/ruleset.ts';
export { checkScenario, scenarioSchema } from './scenarios.ts';
export { parse } from '../validation/faults.ts';
