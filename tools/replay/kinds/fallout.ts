import { readFallout, type FalloutResult } from "../../../src/rules/fallout/roll";

export function play({ faces }: { faces: number[] }): FalloutResult {
  return readFallout(faces);
}
