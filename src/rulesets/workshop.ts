/** All that the web's workshop may ask of the rules. */
export { checkScenario, scenarioSchema } from './scenarios.ts';
export { parse } from '../validation/faults.ts';
