/** Rises smoothly from 0 to 1, and is a half at 0. */
export function logistic(x: number): number {
  return 1 / (1 + Math.exp(-x));
}

/** Scaled by this, the logistic curve stays within 0.01 of the normal distribution's. */
const TO_NORMAL = 1.702;

/** The chance that a roughly normal quantity turns out above 0. With no variance it is all but 1 or 0. */
export function chanceOfPositive(mean: number, variance: number): number {
  return logistic((TO_NORMAL * mean) / Math.sqrt(variance + 0.005));
}
