import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { patchBetween, patched, PatchSchema } from "../../../src/store/patch";

const stored = (value) => value && JSON.parse(JSON.stringify(value));

// Few keys and few values, so that two trees often share parts.
const { tree } = fc.letrec((tie) => ({
  tree: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, 0, 1, "", "a", false),
    fc.array(tie("tree"), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom("a", "b", "0"), tie("tree"), { noNullPrototype: true }),
  ),
}));

test("a stored patch leads from any value to any other, and changes neither", () => {
  fc.assert(
    fc.property(tree, tree, (from, to) => {
      const copies = structuredClone([from, to]);
      const patch = v.parse(v.optional(PatchSchema), stored(patchBetween(from, to)));
      expect(patched(from, patch)).toStrictEqual(to);
      expect([from, to]).toStrictEqual(copies);
    }),
    { numRuns: 3000 },
  );
});

test("a patch holds only what differs", () => {
  const state = (pool, more) => ({ stakes: "long", cast: [{ pool: [1, 2] }, { pool, name: "Bram" }], ...more });
  expect(patchBetween(state([6]), state([6]))).toBeUndefined();
  expect(patchBetween(state([6], { kept: true }), state([6, 5]))).toEqual({
    cast: { 1: { pool: [[5], 1] } },
    kept: [],
  });
  const long = Array.from({ length: 300 }, (_, index) => `thing ${index}`);
  expect(patchBetween([...long, "one more"], long)).toEqual([[], 300]);
});
