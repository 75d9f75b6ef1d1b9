/** A town's trouble, from the first wrong to the last. */
export const RUNGS = ["pride", "sin", "doctrine", "priesthood", "hate"] as const;
export type Rung = (typeof RUNGS)[number];

/** How many d10s of Demonic Influence the worst rung found so far brings. The demons never have fewer than one. */
export function influenceOf(found: Rung | null): number {
  return found ? RUNGS.indexOf(found) + 1 : 1;
}
