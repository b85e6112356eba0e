import { MathUtils } from "three";

/** Starts a sequence of numbers from 0 to 1, the same on every run. */
export function seededRandom(seed: number): () => number {
  MathUtils.seededRandom(seed);
  return () => MathUtils.seededRandom();
}
