import type { SheetChange } from "../character/changes";
import type { Line, Phrase } from "../outcome";

/** Something done between stands. It belongs to no game, so it has no state: only a card, and changes to sheets. */
export interface Deed {
  title: Phrase;
  lines: Line[];
  effects: SheetChange[];
}
