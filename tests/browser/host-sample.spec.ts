import { sampleWorld } from "../../tools/sample-world/world";
import { loadSystem } from "../../tools/host/server/package";
import { expect, openSheet, openSidebar, test } from "./support/table";

test("the sample world opens whole, and so does every pack @host", async ({ table, system }) => {
  const { packs } = await loadSystem(system);
  const world = sampleWorld([]);
  await table.loadWorld(world);
  const ada = await table.seat("Ada");
  expect(await ada.evaluate(() => game.user.character.name)).toBe("Ada Quill");
  // Cleaning drops whatever the data models do not know, so this fails when the sample falls behind them.
  expect(await ada.evaluate(() => game.actors.map((actor) => actor.toObject()))).toMatchObject(world.Actor);
  await expect(await openSheet(ada, "Ada Quill")).toBeVisible();

  const gm = await table.seat("Gamemaster");
  const sizes = await gm.evaluate(() =>
    Promise.all(game.packs.map(async (pack) => (await pack.getDocuments()).length)),
  );
  expect(sizes).toEqual(Object.values(packs).map((sources) => sources.length));
  await (await openSidebar(gm, "compendium")).locator("[data-pack$=rituals]").click();
  await gm.locator(".compendium-directory").getByRole("button", { name: "Import" }).first().click();
  await expect((await openSidebar(gm, "items")).locator(".directory-item")).toHaveCount(1);
});
