import type { Page } from "@playwright/test";
import { person } from "../conflict/people";
import { board, chatSlot, closeBoard, moveOf, startConflict } from "../conflict/play";
import { d6, expect, fixDice, type Table } from "../support/table";

export const STAKES = "Who keeps the mill";

/** Two players against each other in chat. Ada has 6 6 5 4 2 1 and the first Go, and Bram 5 5 4 4 3 3. */
export async function openDuel(table: Table, { names = ["Ada", "Bram"], stakes = STAKES } = {}) {
  const uuids = await table.seed(
    person(names[0], "Ada", [3, 3, 3, 3], [["trait", "Stubborn", "2d6"]], { unassigned: "2d8", xp: 5, bonus: 2 }),
    person(names[1], "Bram", [3, 3, 3, 3], [["belonging", "Hammer", "1d8"]]),
  );
  const [gm, ada, bram] = await table.seats("Gamemaster", "Ada", "Bram");
  await fixDice(gm, d6(6, 6, 5, 4, 2, 1), d6(5, 5, 4, 4, 3, 3));
  await startConflict(gm, names, { stakes });
  for (const page of [ada, bram]) await closeBoard(page);
  await expect(board(gm)).toBeVisible();
  const [atAda, atBram] = [await chatSlot(ada), await chatSlot(bram)];
  return { uuids, gm, ada, bram, atAda, atBram, adas: moveOf(atAda, names[0]), brams: moveOf(atBram, names[1]) };
}

export function cardsSaying(page: Page, text: string): Promise<number> {
  return page.evaluate((text) => game.messages.filter(({ content }) => content.includes(text)).length, text);
}
