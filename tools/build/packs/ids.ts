import { createHash } from "node:crypto";

/** An id that stays the same from build to build, so that links to it hold. Renaming an entry changes it. */
export function idOf(...path: string[]): string {
  return createHash("sha256").update(path.join("/")).digest("hex").slice(0, 16);
}
