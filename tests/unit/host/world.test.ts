import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { World } from "../../../tools/host/server/world";
import { applyChanges, changesBetween, deepClone } from "../../../tools/host/shared/objects";

const id = (name) => name.padEnd(16, "0");
const [GM, ADA, BRAM, HERO, ROPE, NOTE] = ["gm", "ada", "bram", "hero", "rope", "note"].map(id);

const newWorld = () =>
  new World({
    User: [
      { _id: GM, name: "GM", role: 4 },
      { _id: ADA, name: "Ada", role: 1 },
      { _id: BRAM, name: "Bram", role: 1 },
    ],
    Actor: [{ _id: HERO, ownership: { default: 2, [ADA]: 3 }, items: [{ _id: ROPE }] }],
    ChatMessage: [{ _id: NOTE, author: ADA }],
  });

const operation = (action, documentName, entries, parentUuid = null) => ({
  action,
  documentName,
  entries: [entries].flat(),
  parentUuid,
  options: {},
});

describe("who may write", () => {
  test.each([
    ["update an actor", operation("update", "Actor", { _id: HERO, name: "New" }), [GM, ADA]],
    ["change its ownership", operation("update", "Actor", { _id: HERO, ownership: { default: 3 } }), [GM]],
    ["delete it", operation("delete", "Actor", { _id: HERO }), [GM]],
    ["delete its item", operation("delete", "Item", { _id: ROPE }, `Actor.${HERO}`), [GM, ADA]],
    ["create an actor", operation("create", "Actor", { _id: id("new") }), [GM]],
    ["create a journal", operation("create", "JournalEntry", { _id: id("new") }), [GM]],
    ["create a setting", operation("create", "Setting", { _id: id("new") }), [GM]],
    ["post as Bram", operation("create", "ChatMessage", { _id: id("new"), author: BRAM }), [GM, BRAM]],
    ["edit Ada's message", operation("update", "ChatMessage", { _id: NOTE, content: "" }), [GM, ADA]],
    ["delete Ada's message", operation("delete", "ChatMessage", { _id: NOTE }), [GM, ADA]],
    ["flag Bram", operation("update", "User", { _id: BRAM, flags: {} }), [GM, BRAM]],
    ["promote Bram", operation("update", "User", { _id: BRAM, role: 4 }), [GM]],
  ])("%s", (_, write, allowed) => {
    for (const user of [GM, ADA, BRAM]) {
      const attempt = expect(() => newWorld().write(user, write), user);
      if (allowed.includes(user)) attempt.not.toThrow();
      else attempt.toThrow("lacks permission");
    }
  });
});

test.each([
  ["already exists", operation("create", "Actor", [{ _id: id("new") }, { _id: HERO }])],
  ["already exists", operation("create", "Actor", [{ _id: id("new") }, { _id: id("new") }])],
  ["16 letters or digits", operation("create", "Actor", [{ _id: id("new") }, { _id: "short" }])],
  ["does not exist", operation("delete", "Actor", [{ _id: HERO }, { _id: id("gone") }])],
  ["does not exist", operation("create", "Item", { _id: id("new") }, `Actor.${id("gone")}`)],
])("a batch is refused whole: %s", (reason, write) => {
  const world = newWorld();
  expect(() => world.write(GM, write)).toThrow(reason);
  expect(world.data).toEqual(newWorld().data);
});

test("the changes between two objects turn the one into the other", () => {
  const { object } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 3 }, fc.integer(), fc.constant(null), fc.array(fc.integer()), tie("object")),
    object: fc.dictionary(fc.constantFrom("a", "b", "c"), tie("value")),
  }));
  fc.assert(
    fc.property(object, object, (before, after) => {
      expect(applyChanges(deepClone(before), changesBetween(before, after))).toEqual(after);
      expect(changesBetween(after, after)).toEqual({});
    }),
  );
});
