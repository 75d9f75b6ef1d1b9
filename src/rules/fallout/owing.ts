import type { Aftermath, Fate, Reckoning, Slot } from "./state";

const SETTLED_FATES: readonly Fate[] = ["unhurt", "recovered", "dead"];

export function owesRoll({ pile, roll, setAside }: Reckoning): boolean {
  return !setAside && pile.length > 0 && !roll;
}

/** The dead owe nothing. */
export function openSlots({ slots, fate, setAside }: Reckoning): Slot[] {
  return setAside || fate === "dead" ? [] : slots.filter((slot) => !slot.taken);
}

export function fateIsOpen({ fate, setAside }: Reckoning): boolean {
  return !setAside && !SETTLED_FATES.includes(fate);
}

export function isSettled(reckoning: Reckoning): boolean {
  return !owesRoll(reckoning) && openSlots(reckoning).length === 0 && !fateIsOpen(reckoning);
}

export function stillOwing(aftermath: Aftermath): Reckoning[] {
  return aftermath.reckonings.filter((reckoning) => !isSettled(reckoning));
}
