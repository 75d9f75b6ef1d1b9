import { expect, test } from "vitest";
import { play } from "../../../tools/replay/kinds/conflict";

const cast = [
  { name: "Ada", side: "law", pool: "1d4+2d10", roll: [4, 10, 3], extras: { Gun: "1d4+1d8", Locket: "" } },
  { name: "constructor", side: "gang", pool: "3d6", roll: [3, 3, 1] },
];
const raise = { by: "Ada", do: "raise", dice: [4, 3], at: ["constructor"], blow: "words" };
const first = (step) => play({ arena: "talking", cast, steps: [step] }).steps[0];

test.each([
  ["an unknown mover", { ...raise, by: "Zed" }],
  ["an unknown target", { ...raise, at: ["constructor", "Zed"] }],
  ["herself as a target", { ...raise, at: ["Ada"] }],
  ["no target", { ...raise, at: [] }],
  ["an unknown helper", { ...raise, help: { Zed: 3 } }],
  ["her own help", { ...raise, help: { Ada: 10 } }],
  ["a gift that is not there", { ...raise, help: { constructor: 6 } }],
  ["one die named twice", { ...raise, dice: [4, 4] }],
  ["an ordinary die named as kept", { ...raise, dice: [4], kept: [3] }],
  ["an unknown blow", { ...raise, blow: "glare" }],
  ["an unknown ritual", { ...raise, blow: undefined, ceremony: ["Rain Dance"] }],
  ["a ceremony of nothing", { ...raise, blow: undefined, ceremony: [] }],
  ["a good offer with a bad Raise", { ...raise, dice: [4], help: { constructor: 3 } }],
  ["an unknown extra", { by: "Ada", do: "bring", what: "toString", faces: [1] }],
  ["faces out of the written order", { by: "Ada", do: "bring", what: "Gun", faces: [8, 4] }],
  ["an unknown move", { by: "Ada", do: "pass" }],
])("replay refuses %s and changes nothing", (_, step) => {
  expect(first(step)).toMatchObject({
    refused: true,
    waiting: ["Ada"],
    pools: { Ada: [10, 4, 3], constructor: [3, 3, 1] },
  });
});

test("faces follow the order in which the dice are written, and a thing may have none", () => {
  expect(first({ by: "Ada", do: "bring", what: "Gun", faces: [4, 8] }).pools.Ada).toEqual([10, 8, 4, 4, 3]);
  expect(first({ by: "Ada", do: "bring", what: "Locket", faces: [] }).refused).toBe(false);
});

test("C16 a target may help the Raise against him, and one named twice answers once", () => {
  const step = { ...raise, at: ["constructor", "constructor"], help: { constructor: 1 } };
  expect(first(step)).toMatchObject({ refused: false, waiting: ["constructor"], pools: { constructor: [3, 3] } });
});
