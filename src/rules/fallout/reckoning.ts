import type { SheetChange } from "../character/changes";
import type { Character } from "../character/character";
import type { Condition } from "../character/terms";
import type { DieSize } from "../dice/dice";
import type { PickList } from "./picks";
import type { Aftermath, Reckoning, Slot } from "./state";

export function newReckoning({ uuid, name, img, isNpc }: Character, pile: DieSize[], lists: PickList[]): Reckoning {
  const slots = withSlots([], lists);
  return { actor: uuid, name, img, isNpc, pile, roll: null, slots, fate: "unhurt", wasCondition: null, setAside: null };
}

export function withSlots(slots: Slot[], lists: PickList[]): Slot[] {
  return [...slots, ...lists.map((list, index) => ({ id: String(slots.length + index), list, taken: null }))];
}

export function reckoningOf(aftermath: Aftermath, actor: string): Reckoning | undefined {
  return aftermath.reckonings.find((reckoning) => reckoning.actor === actor);
}

export function withReckoning(aftermath: Aftermath, changed: Reckoning): Aftermath {
  const reckonings = aftermath.reckonings.map((reckoning) => (reckoning.actor === changed.actor ? changed : reckoning));
  return { ...aftermath, reckonings };
}

export function setCondition(actor: string, condition: Condition): SheetChange {
  return { kind: "set", actor, fields: { condition } };
}
