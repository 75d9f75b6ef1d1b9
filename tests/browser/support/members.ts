import { appendFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../../tools/paths";

/** Adds the Foundry members that the system touched in one test to the run's list. */
export function checkMembers(touched: string[]): void {
  mkdirSync(join(ROOT, "test-results"), { recursive: true });
  appendFileSync(join(ROOT, "test-results/foundry-members.txt"), touched.map((member) => `${member}\n`).join(""));
}
