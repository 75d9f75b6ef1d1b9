import { readdirSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";

type Result = Record<string, unknown>;

export interface Scenario {
  kind: string;
  name?: string;
  expect?: Result;
  steps?: { expect?: Result }[];
}

const KINDS = readdirSync(new URL("kinds", import.meta.url)).map((file) => file.replace(/\.ts$/, ""));

/** Plays a scenario through the `play` that kinds/<kind>.ts exports. */
export async function replay(scenario: Scenario): Promise<Result> {
  if (!KINDS.includes(scenario.kind)) throw new Error(`"kind" must be one of: ${KINDS.join(", ")}.`);
  const { play }: { play: (scenario: Scenario) => Result } = await import(`./kinds/${scenario.kind}.ts`);
  return play(scenario);
}

/** Each way in which a result is not what the scenario and its steps expect. */
export function differences(scenario: Scenario, result: Result): string[] {
  const steps: (Result | undefined)[] = Array.isArray(result.steps) ? result.steps : [];
  return [
    ...compare("", scenario.expect, result),
    ...(scenario.steps ?? []).flatMap((step, index) => compare(`step ${index + 1}, `, step.expect, steps[index])),
  ];
}

/** Chances need only agree to within 1e-9. */
function agrees(expected: unknown, actual: unknown): boolean {
  if (typeof expected === "number" && typeof actual === "number") return Math.abs(expected - actual) <= 1e-9;
  if (!Array.isArray(expected) || !Array.isArray(actual)) return isDeepStrictEqual(expected, actual);
  return expected.length === actual.length && expected.every((value, index) => agrees(value, actual[index]));
}

function compare(where: string, expected: Result = {}, actual: Result = {}): string[] {
  return Object.entries(expected)
    .filter(([key, value]) => !agrees(value, actual[key]))
    .map(([key, value]) => `${where}${key}: expected ${JSON.stringify(value)}, got ${JSON.stringify(actual[key])}`);
}
