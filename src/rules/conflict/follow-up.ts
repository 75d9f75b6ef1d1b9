import type { Entrant, Setup } from "./setup";

type Scene = Pick<Setup, "stakes" | "stage" | "arena"> & { cast: readonly Pick<Entrant, "actor" | "name">[] };

function plain(text: string): string {
  return text
    .toLowerCase()
    .replace(/[\s\p{P}]+/gu, " ")
    .trim();
}

function castOf({ cast }: Scene): string {
  return JSON.stringify(cast.map(({ actor, name }) => actor ?? plain(name)).toSorted());
}

/** A follow-up over the same stakes needs a new cast, stage and arena. Gives those that are still the same. */
export function notNewEnough(before: Scene, next: Scene): ("cast" | "stage" | "arena")[] {
  if (plain(before.stakes) !== plain(next.stakes)) return [];
  const same = {
    cast: castOf(before) === castOf(next),
    stage: plain(before.stage) === plain(next.stage),
    arena: before.arena === next.arena,
  };
  return (["cast", "stage", "arena"] as const).filter((part) => same[part]);
}
