import { actorData, d6, d8, expect, expectAccessible, expectFits, fixDice, openChat, test } from "./support/table";

test("the sample world reaches every seat, and fixed dice come up in chat @both", async ({ table }) => {
  await table.seedSample();
  const [gm, ada] = await table.seats("Gamemaster", "Ada");
  expect((await actorData(ada, "Ada Quill")).system.stats.acuity).toBe(5);
  expect(await ada.evaluate(() => game.user.character.name)).toBe("Ada Quill");

  await fixDice(gm, d6(1, 2), d8(7));
  await gm.evaluate(async () => {
    const roll = await new Roll("2d6 + 1d8").evaluate({ allowInteractive: false });
    await ChatMessage.create({ rolls: [roll] });
  });
  const card = (await openChat(ada)).locator(".chat-message").last();
  await expect(card.locator(".dice-total")).toHaveText("10");
  await expectAccessible(card);
  await expectFits(card);
});
