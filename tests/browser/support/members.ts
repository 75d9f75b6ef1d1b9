import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../../tools/paths";

const page = readFileSync(join(ROOT, "docs/foundry-api.md"), "utf8");
const listed = [...page.matchAll(/^\| `([^`]+)`/gm)].map(([, member]) => member);

/** Those of these members that the table lacks. A row also covers the namespaces on the way to its member. */
export function unlisted(members: string[]): string[] {
  return members.filter((member) => !listed.some((row) => row === member || row.startsWith(`${member}.`)));
}
