/** All that the web's workshop may ask of the rules. */
export { isWithin, polygonOf } from './countdown/geometry/polygon.ts';
export { coverAt } from './countdown/rules/sight.ts';
export { fieldOf } from './countdown/scenario/field.ts';
export { checkScenario, scenarioSchema } from './scenarios.ts';
export { parse } from '../validation/faults.ts';
