import { events, PROBE_SYSTEM } from "./support/probe";
import { actorData, d6, d8, expect, expectAccessible, expectFits, fixDice, getSetting } from "./support/table";
import { openChat, openSheet, openSidebar, popOutChat, setRollMode, test } from "./support/table";

test.use({ system: PROBE_SYSTEM });

test("sheets, directories and settings work by hand @host", async ({ table }) => {
  await table.seed({ name: "Hero", type: "hero", ownership: { default: 2 } });
  const [gm, ada] = await table.seats("Gamemaster", "Ada");
  const [sheet, watched] = [await openSheet(gm, "Hero"), await openSheet(ada, "Hero")];
  await sheet.getByLabel("Grit").fill("6");
  await gm.keyboard.press("Tab");
  await expect(watched.getByLabel("Grit")).toHaveValue("6");
  await sheet.getByRole("button", { name: "Spend" }).click();
  await expect(watched.getByLabel("Grit")).toHaveValue("5");
  await expect(watched.getByRole("button", { name: "Spend" })).toBeDisabled();
  await expect(sheet.locator("button.probe"), "the system's layer wins").toHaveCSS("height", "50px");

  const items = await openSidebar(gm, "items");
  await items.getByRole("button", { name: "Create Item" }).click();
  await gm.locator(".dialog").getByRole("button", { name: "Close Window" }).click();
  await gm.evaluate(async () => void (await Item.create({ name: "Rope", type: "gear" })));
  await items.locator(".directory-item").dragTo(sheet.getByLabel("Grit"));
  await expect(watched.getByRole("listitem")).toHaveText("Rope");

  const before = await sheet.boundingBox();
  await sheet.locator(".window-title").dragTo(gm.locator("#players"));
  expect((await sheet.boundingBox()).y).toBeGreaterThan(before.y);
  const settings = await openSidebar(gm, "settings");
  await settings.getByLabel("Tally").fill("4");
  await settings.getByLabel("Tally").press("Tab");
  await expect.poll(() => getSetting(ada, "tally")).toBe(4);

  const actors = await openSidebar(gm, "actors");
  await actors.getByRole("button", { name: "Delete" }).click();
  await gm.getByRole("button", { name: "Yes" }).click();
  await expect(watched).toHaveCount(0);
  expect(await actorData(ada, "Hero")).toBeUndefined();

  await ada.evaluate(() => {
    const html = `<button id="bare">Bare</button><button id="marked" data-keyboard-focus="true">Marked</button>`;
    document.body.insertAdjacentHTML("afterbegin", html);
  });
  await ada.locator("#bare").press("Tab");
  await expect(ada.locator("#bare")).toBeFocused();
  await ada.locator("#marked").press("Shift+Tab");
  await expect(ada.locator("#bare")).toBeFocused();
});

test("chat draws each copy apart, cleans and enriches it, and masks private rolls @both @host", async ({ table }) => {
  const [gm, ada] = await table.seats("Gamemaster", "Ada");
  await gm.evaluate(async () => {
    const pages = [{ name: "First" }, { name: "Second", text: { content: "<p>Found it</p>" } }];
    const journal = await JournalEntry.create({ name: "Notes", pages, ownership: { default: 2 } });
    await ChatMessage.create({ content: `<b onclick="void 0">[[1d6]]</b> ${journal.pages.getName("Second").link}` });
  });
  await expect(ada.locator("#chat-notifications .inline-roll")).toHaveText("1d6");
  expect(await events(ada)).toEqual(["card, in the page: false", "card, in the page: false"]);
  const chat = await openChat(ada);
  await expect(chat.locator("[onclick]")).toHaveCount(0);
  await chat.getByText("Second").click();
  await expect(ada.locator(".journal-entry-page")).toContainText("Found it");

  const popout = await popOutChat(gm);
  await fixDice(gm, d6(1, 2), d8(7));
  await setRollMode(gm, "gm");
  await gm.locator("#chat-popout").getByLabel("Chat Message").fill("/roll 2d6 + 1d8");
  await gm.keyboard.press("Enter");
  await expect(popout.locator(".dice-total")).toHaveText("10");
  await expect(chat.locator(".dice-total")).toHaveText("?");
  expect(await ada.evaluate(() => game.messages.contents.at(-1).rolls[0].dice.map((die) => die.values))).toEqual([
    [1, 2],
    [7],
  ]);

  await gm.locator("#chat-popout").getByRole("button", { name: "Clear Chat Log" }).click();
  await gm.getByRole("button", { name: "Yes" }).click();
  await expect(chat.locator(".chat-message")).toHaveCount(0);
});

test.describe(() => {
  test.use({ pseudoLanguage: true });

  test("the checks on looks fail on bad markup and pass on good @host", async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    expect(await gm.evaluate(() => game.i18n.format("PROBE.hello", { name: "Ada" }))).toBe("Hello, Ada lö");
    await gm.evaluate(() => {
      const box = "width: 80px; color: #000; background: #fff";
      document.body.insertAdjacentHTML(
        "afterbegin",
        `<p id="good" style="${box}; height: 30px; overflow-y: auto">Words that wrap and then scroll</p>
        <p id="wide" style="${box}; white-space: nowrap; overflow: hidden">Words that are cut off</p>
        <p id="tall" style="${box}; height: 16px; overflow: hidden">Words that are cut off below</p>
        <p id="plain" style="${box}">Words</p>
        <p id="pale" style="background: #fff">Pale in the dark theme alone</p>`,
      );
    });
    await expectFits(gm.locator("#good"));
    for (const id of ["#wide", "#tall"]) await expect(expectFits(gm.locator(id))).rejects.toThrow("does not fit");
    await expectAccessible(gm.locator("#plain"));
    await expect(expectAccessible(gm.locator("#pale"))).rejects.toThrow("dark theme");
  });
});
