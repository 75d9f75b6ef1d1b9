import { describe, expect, test } from "vitest";
import { applyMove } from "../../../src/rules/stand/apply";
import { openGame } from "../../../tools/replay/kinds/stand";
import { standAmong } from "./game";

const four = () => standAmong({ Ada: { xp: 3, bonus: 1 }, Bram: { xp: 2 }, Cole: {}, Dara: {} });

describe("S4 opening", () => {
  const cast = (count, trait = 3) => Array.from({ length: count }, (_, n) => ({ name: `P${n}`, trait }));
  test.each([
    ["one character", { challenger: "P0", cast: cast(1) }],
    ["twenty-one", { challenger: "P0", cast: cast(21) }],
    ["a challenger who is not there", { challenger: "Nobody", cast: cast(3) }],
    ["no dice in the trait, even when ordered", { challenger: "P0", forced: true, cast: cast(3, 0) }],
  ])("refuses %s", (_, scenario) => expect(openGame(scenario)).toBeNull());
});

describe("S6 deals", () => {
  test.each([
    ["with oneself", "Bram", { to: "Bram" }],
    ["that moves the challenger", "Bram", { to: "Ada" }],
    ["with a stranger", "Ada", { to: "Nobody" }],
    ["by a stranger", "Nobody", { to: "Bram" }],
    ["that is negative", "Ada", { to: "Bram", xp: -1 }],
    ["in fractions", "Ada", { to: "Bram", xp: 0.5 }],
    ["for more dice than she holds", "Ada", { to: "Bram", bonus: 2 }],
    ["for no box", "Ada", { to: "Bram", box: "aside" }],
  ])("refuses one %s", (_, by, fields) => {
    four().refuses(by, "deal", { box: "apart", ...fields });
  });

  test("a pinned token moves only by a later bargain, which is a double-cross", () => {
    const { game } = four()
      .do("Ada", "deal", { to: "Cole", xp: 2, box: "together" })
      .refuses("Cole", "place", { box: "together" })
      .do("Bram", "deal", { to: "Cole", xp: 1, box: "apart" })
      .shows({ board: { Cole: "apart" }, sheets: { Ada: { xp: 1 }, Bram: { xp: 1 }, Cole: { xp: 3 } } });
    expect(game.stand.bargains.map(({ crossed }) => crossed)).toEqual([null, "Ada"]);
  });

  test("nothing is bargained or placed once bargaining ends", () => {
    four().close().refuses("Ada", "deal", { to: "Bram", box: "together" }).refuses("Bram", "place", { box: "apart" });
  });
});

describe("S6 offers", () => {
  const terms = { kind: "offer", box: "together", xp: 2, bonus: 0, promise: "" };
  const { stand, table } = four().game;
  const offered = applyMove(stand, { ...terms, by: "Ada", payer: "Ada", mover: "Cole" }, table).state;
  const accept = (by) => ({ kind: "accept", by, offer: 0 });

  test("only the one it is put to accepts it", () => {
    expect(["Ada", "Bram", "Cole"].map((by) => "state" in applyMove(offered, accept(by), table))).toEqual([
      false,
      false,
      true,
    ]);
  });

  test("the payer must still hold the price when it is accepted", () => {
    const poorer = four().edit("Ada", { xp: 1 }).game.table;
    expect(applyMove(offered, accept("Cole"), poorer).refusal.key).toBe("TAS.stand.refused.cannotPay");
  });

  test("a counter-offer takes its place", () => {
    const counter = { ...terms, by: "Cole", payer: "Ada", mover: "Cole", xp: 3, counters: 0 };
    const { state } = applyMove(offered, counter, table);
    expect(state.offers).toMatchObject([{ id: 1, by: "Cole", xp: 3 }]);
    expect(applyMove(state, accept("Cole"), table).refusal.key).toBe("TAS.stand.refused.offerGone");
  });

  test("a price named to all is paid by whoever accepts, and declined by nobody", () => {
    const asked = applyMove(stand, { ...terms, by: "Cole", payer: null, mover: "Cole" }, table).state;
    expect(applyMove(asked, accept("Bram"), table).effects).toMatchObject([
      { actor: "Bram", by: -2 },
      { actor: "Cole", by: 2 },
    ]);
    expect(applyMove(asked, { kind: "drop", by: "Bram", offer: 0 }, table)).toHaveProperty("refusal");
  });

  test("nobody offers another's purse", () => {
    expect(applyMove(stand, { ...terms, by: "Dara", payer: "Ada", mover: "Cole" }, table)).toHaveProperty("refusal");
  });

  test("offers lapse when bargaining ends", () => {
    expect(applyMove(offered, { kind: "close" }, table).state.offers).toEqual([]);
  });
});
