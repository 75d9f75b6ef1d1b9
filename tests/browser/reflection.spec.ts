import { ADA, aftermathCard, BRAM, button, choosePick, expectSheet, rowOf, takePick, THUG } from "./fallout-support";
import { expect, expectAccessible, expectFits, openSidebar, test } from "./support/table";

test("K4: one button gives the whole living party its Reflection", async ({ table }) => {
  const cole = { name: "Cole", owner: "Cole" };
  await table.seed(ADA, BRAM, cole, THUG, { name: "Dara", owner: "Dara", system: { condition: "dead" } });
  const [gm, ada] = await table.seats("Gamemaster", "Ada");
  await expect(button(await openSidebar(ada, "actors"), "Reflection")).toBeHidden();
  await button(await openSidebar(gm, "actors"), "Reflection").dblclick();
  const window = gm.locator(".tas-fallout-window");
  await expect(window.locator(".name")).toHaveText(["Ada", "Bram", "Cole"]);

  const card = await aftermathCard(ada);
  await expect(card).toContainText("Your move: Ada must take 2 picks.");
  await expect(rowOf(card, "Bram").getByRole("button")).toHaveCount(0);

  await test.step("a player's half-typed pick survives another's move", async () => {
    const pick = { choose: ["New 1d6 trait"], name: "Merciful", preview: "Gains the trait “Merciful” 1d6." };
    await choosePick(card, pick);
    await takePick(rowOf(window, "Bram"), { choose: ["Raise a stat by 1", "Will"], preview: "Will goes from 2 to 3." });
    await expect(rowOf(card, "Bram")).toContainText("Will goes from 2 to 3.");
    await expect(card.getByLabel("The trait")).toBeFocused();
    await takePick(rowOf(card, "Ada"), { choose: [], preview: pick.preview });
  });

  const rerate = {
    choose: ["Re-rate a belonging", "Coat 2d6", "Big and high quality 2d8"],
    preview: "Coat goes from 2d6 to 2d8.",
  };
  await choosePick(card, rerate);
  await expectFits(card);
  await expectAccessible(card);
  await takePick(rowOf(card, "Ada"), { ...rerate, choose: [] });
  await expectSheet(ada, "Ada").toMatchObject({ "trait Merciful": "1d6", "belonging Coat": "2d8" });

  await expectAccessible(window);
  await takePick(rowOf(window, "Bram"), {
    choose: ["Any two unassigned relationship dice", "1d10+1d8"],
    preview: "Unassigned relationship dice go from no dice to 1d10+1d8.",
  });
  await expectSheet(gm, "Bram").toMatchObject({ will: 3, unassigned: "1d10+1d8" });

  await takePick(rowOf(window, "Cole"), {
    choose: ["Reflection", "2d4 and any one unassigned relationship die", "1d6+2d4"],
    preview: "Unassigned relationship dice go from no dice to 1d6+2d4.",
  });
  await takePick(rowOf(window, "Cole"), { choose: ["Raise a stat by 1", "Body"], preview: "Body goes from 2 to 3." });
  await expectSheet(gm, "Cole").toMatchObject({ body: 3, unassigned: "1d6+2d4" });
  await expect(card).toContainText("All is settled.");
});
