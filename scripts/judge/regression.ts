import { levenbergMarquardt } from 'ml-levenberg-marquardt';

export interface Example<Survey> {
  readonly survey: Survey;
  /** For the first side: 1 for a win, 0.5 for a draw and 0 for a loss. */
  readonly outcome: number;
}

export type Weights = Readonly<Record<string, number>>;

/** How strongly each weight is held to its guess. It settles those that the games say little about. */
const PULL = 0.4;

/**
 * The weights with the least Brier score, to three figures. Their logarithms are what is fitted, so each stays
 * positive.
 */
export function fitted<Survey, Fitted extends Weights>(
  examples: readonly Example<Survey>[],
  chanceFrom: (survey: Survey, weights: Fitted) => number,
  guesses: Fitted,
  iterations: number,
): Fitted {
  const names = Object.keys(guesses);
  const start = Object.values(guesses).map(Math.log);
  const named = (values: number[]) =>
    Object.fromEntries(names.map((name, index) => [name, values[index]])) as Fitted;
  // The library fits a curve through numbered points: first the examples, and then one for each guess.
  const y = [...examples.map(({ outcome }) => outcome), ...start.map((log) => PULL * log)];
  const curve = (logs: number[]) => {
    const weights = named(logs.map(Math.exp));
    return (point: number) =>
      point < examples.length
        ? chanceFrom(examples[point].survey, weights)
        : PULL * logs[point - examples.length];
  };
  const { parameterValues } = levenbergMarquardt({ x: [...y.keys()], y }, curve, {
    initialValues: start,
    damping: 10,
    dampingStepDown: 3,
    gradientDifference: 0.01,
    maxIterations: iterations,
  });
  return named(parameterValues.map((log) => Number(Math.exp(log).toPrecision(3))));
}
