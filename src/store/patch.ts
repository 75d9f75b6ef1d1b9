/**
 * The difference between two JSON values, which is how undo keeps twenty moves small. jsondiffpatch would do,
 * but at 5 KiB gzipped it is a twentieth of all that we may ship.
 */
import * as v from "valibot";

/**
 * `[value]` puts a value in place, `[]` takes a key away, `[tail, count]` keeps the first `count` of a list and adds
 * `tail`, and an object holds a patch for each key that differs.
 */
export type Patch = unknown[] | { [key: string]: Patch };

export const PatchSchema: v.GenericSchema<Patch> = v.lazy((patch) =>
  Array.isArray(patch) ? LeafSchema : BranchSchema,
);
const LeafSchema = v.array(v.unknown());
const BranchSchema = v.record(v.string(), PatchSchema);

const isTree = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** Lists grow at their end, so a patch stays small however long one has become. */
function newTail(from: unknown[], to: unknown[]): Patch {
  const differs = to.findIndex((element, index) => patchBetween(from[index], element));
  const count = differs < 0 ? to.length : differs;
  return [to.slice(count), count];
}

/** Undefined if the two are the same. */
export function patchBetween(from: unknown, to: unknown): Patch | undefined {
  if (from === to) return undefined;
  if (!isTree(from) || !isTree(to) || Array.isArray(from) !== Array.isArray(to)) return to === undefined ? [] : [to];
  if (Array.isArray(from) && Array.isArray(to) && from.length !== to.length) return newTail(from, to);
  const patches = Object.keys({ ...from, ...to }).flatMap((key) => {
    const patch = patchBetween(from[key], to[key]);
    return patch ? [[key, patch]] : [];
  });
  return patches.length > 0 ? Object.fromEntries(patches) : undefined;
}

/** Leaves `value` as it was. */
export function patched(value: unknown, patch: Patch | undefined): unknown {
  if (Array.isArray(patch)) {
    const [fresh, count] = patch;
    return Array.isArray(value) && typeof count === "number" ? value.slice(0, count).concat(fresh) : fresh;
  }
  if (!patch || !isTree(value)) return value;
  if (Array.isArray(value)) return value.map((element, index) => patched(element, patch[index]));
  const entries = Object.keys({ ...value, ...patch }).map((key) => [key, patched(value[key], patch[key])]);
  return Object.fromEntries(entries.filter(([, kept]) => kept !== undefined));
}
