import { writeDice } from "../../rules/dice/notation";
import { fateIsOpen, openSlots, owesRoll } from "../../rules/fallout/owing";
import type { Reckoning } from "../../rules/fallout/state";
import { phrase, type Phrase } from "../../rules/outcome";

/** What she has still to do, as verbs that fit "must …" and "still to …". */
export function todoOf(reckoning: Reckoning): Phrase[] {
  const lists: string[] = openSlots(reckoning).map(({ list }) => list);
  const twice = lists.filter((list) => list === "longTerm").length > 1;
  const tasks = [
    ...(owesRoll(reckoning) ? ["roll"] : []),
    ...(fateIsOpen(reckoning) ? [reckoning.fate] : []),
    ...new Set(lists.map((list) => (twice && list === "longTerm" ? "twoLongTerm" : list))),
  ];
  return tasks.map((task) => phrase(`TAS.fallout.todo.${task}`, { dice: writeDice(reckoning.pile) }));
}
