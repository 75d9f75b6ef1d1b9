import { SAMPLE_ACTORS } from "../../tools/sample-world/actors";
import { pressSomething, WEIGHTS } from "./faults/monkey";
import { expect, getSetting, test } from "./support/table";
import { untilReady } from "./support/seat";

const MOVES = 500;
/** Steps between mishaps. It is odd, so that they fall on every seat in turn. */
const CALM = 131;

function seeded(seed: number) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

/** Runs in the GM's page: keeps a conflict and a stand going, and raises the dead so that there is a cast. */
async function keepGamesGoing() {
  if (!globalThis.game?.ready) return;
  const { api } = game.system;
  const live = (kind) => api.games().some((game) => game.kind === kind && game.status === "live");
  const press = (name) => document.querySelector(`.tas-window [data-do=${name}]:not([aria-disabled=true])`)?.click();
  for (const actor of game.actors)
    if (actor.system.condition === "dead") await actor.update({ "system.condition": "well" });
  if (!live("conflict") && !live("aftermath")) {
    await api.openConflictSetup({ cast: game.actors.map(({ uuid }) => uuid) });
    press("begin");
  } else if (!live("stand")) {
    const challenger = game.actors.find(({ type, system }) => type === "character" && system.dynamic !== "contempt");
    await api.openStandSetup({ challenger: challenger.uuid });
    press("submit");
  }
}

/** Runs in a page as it loads. Painting would be most of this test's time, and nobody looks. */
function showChatUnpainted() {
  const timer = setInterval(() => {
    if (!globalThis.game?.ready) return;
    clearInterval(timer);
    document.body.style.opacity = "0";
    ui.sidebar.expand();
    ui.sidebar.changeTab("chat", "primary");
  }, 25);
}

/** Runs in a page: everything that the system stores, as that seat has it. */
function worldAsSeen() {
  const sheets = game.actors.map((actor) => (({ name, system, items }) => ({ name, system, items }))(actor.toObject()));
  return { table: game.settings.get("take-a-stand", "table"), sheets, cards: game.messages.map(({ id }) => id) };
}

test("after 500 random moves with reloads, double clicks and dropped connections, all agree @host", async ({
  table,
}) => {
  test.setTimeout(480_000);
  const chance = seeded(Number(process.env.SEED ?? 1849));
  await table.seed(...SAMPLE_ACTORS.filter(({ owner }) => owner !== "Dara").slice(0, 4));
  const pages = await table.seats("Gamemaster", "Ada", "Bram", "Cole");
  const [gm] = pages;
  const before = await gm.evaluate(worldAsSeen);
  for (const page of pages) {
    await page.addInitScript(showChatUnpainted);
    await table.reload(page);
  }

  const writes = table.wire.writes;
  const tables = [];
  let read = 0;
  const granted = new Set();
  const readWrites = () => {
    for (const { documentName, operation } of writes.slice(read)) {
      const value = documentName === "Setting" && JSON.parse(operation.entries[0].value);
      if (!value?.games) continue;
      tables.push(value);
      for (const { id } of value.granted) granted.add(id);
    }
    read = writes.length;
  };

  const mishaps = { reloads: 0, drops: 0 };
  for (let step = 0; granted.size < MOVES; step++, readWrites()) {
    expect(step, "the games have stalled").toBeLessThan(MOVES * 30);
    const page = pages[step % pages.length];
    const mishap = step % CALM === 0 && step > 0 && (step % (3 * CALM) === 0 ? "reload" : "drop");
    try {
      if (mishap) await untilReady(page);
      if (mishap === "reload") await table.reload(page).then(() => mishaps.reloads++);
      else if (mishap === "drop") {
        await table.disconnect(page);
        await pages[(step + 1) % pages.length].evaluate(pressSomething, { chance: chance(), weights: WEIGHTS });
        await table.reconnect(page);
        mishaps.drops++;
      }
      if (step % 20 === 0) await gm.evaluate(keepGamesGoing);
      await page.evaluate(pressSomething, { chance: chance(), double: chance() < 0.3, weights: WEIGHTS });
    } catch (error) {
      // A tab that missed a move reloads itself, at a moment of its own choosing.
      if (!/context was destroyed|navigat/.test(error.message)) throw error;
    }
  }
  expect(Math.min(mishaps.reloads, mishaps.drops)).toBeGreaterThan(2);

  // Every seat agrees, and with a tab that has only just joined.
  const witness = await table.seat("Dara");
  await expect(async () => {
    const truth = await witness.evaluate(worldAsSeen);
    expect(truth.table.chores).toEqual([]);
    for (const page of pages) expect(await page.evaluate(worldAsSeen)).toEqual(truth);
  }).toPass({ timeout: 30_000 });
  readWrites();
  const after = await witness.evaluate(worldAsSeen);

  // No write was lost under a later one, and no request was granted twice.
  expect(tables.map(({ serial }) => serial)).toEqual(tables.map((_, index) => index + 1));
  for (const { granted } of tables) expect(new Set(granted.map(({ id }) => id)).size).toBe(granted.length);
  const kinds = new Set(tables.flatMap(({ games }) => games.map(({ kind }) => kind)));
  expect([...kinds].sort()).toEqual(["aftermath", "conflict", "stand"]);

  // Each sheet is what it was, with each change in the record made once.
  const changes = new Map(
    tables.flatMap(({ chores }) => chores.flatMap(({ id, change }) => (change ? [[id, change]] : []))),
  );
  expect(changes.size).toBeGreaterThan(20);
  const uuids = await gm.evaluate(() => game.actors.map(({ uuid }) => uuid));
  for (const [index, { name, system, items }] of before.sheets.entries()) {
    const expected = { xp: system.xp, bonus: system.bonus, dynamic: system.dynamic, ...system.stats };
    const held = new Set(items.map(({ _id }) => _id));
    for (const [id, change] of changes) {
      if (change.actor !== uuids[index]) continue;
      if (change.kind === "count") expected[change.counter] += change.by;
      if (change.kind === "addItem") held.add(change.itemId ?? id);
      if (change.kind === "eraseItem") held.delete(change.itemId);
      for (const [path, value] of Object.entries(change.kind === "set" ? change.fields : {})) {
        if (path.replace("stats.", "") in expected) expected[path.replace("stats.", "")] = value;
      }
    }
    const sheet = after.sheets[index];
    expect({ ...sheet.system, ...sheet.system.stats }, name).toMatchObject(expected);
    expect(new Set(sheet.items.map(({ _id }) => _id)), name).toEqual(held);
  }
  // Bargains only move XP about.
  const xp = ({ sheets }) => sheets.reduce((total, { system }) => total + system.xp, 0);
  expect(xp(after)).toBe(xp(before));
  expect((await getSetting(gm, "setAside")).length).toBe(0);
});
