import { expect, test } from "vitest";
import { namesHer } from "../../../src/rules/conflict/naming";

test.each([
  ["ada", "Ada Crane", true],
  ["My sister Ada", "Ada Crane", true],
  ["Ada, who left", "Ada Crane", true],
  ["I owe ada crane", "Ada Crane", true],
  ["Ada's horse", "Ada", true],
  ["Bram Crane", "Ada Crane", false],
  ["Adam", "Ada", false],
  ["Brother Abel", "Brother Cyrus", false],
  ["The town", "The Stranger", false],
  ["?", "Ada", false],
])("C3 the relationship %j names %j: %s", (relationship, name, names) => {
  expect(namesHer(relationship, name)).toBe(names);
});
