// The entry of the worker thread that pairs a Swiss round.
export { pairSwiss as default } from '../../competitions/pairing/swiss.ts';
