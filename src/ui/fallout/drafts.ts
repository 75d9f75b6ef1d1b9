import { draftOf, type Draft } from "../kit/drafts";

/** Whose row the viewer has opened. */
export function panelDraft(gameId: string): Draft<{ who: string }> {
  return draftOf(`aftermath.${gameId}`, { who: "" });
}

export const rowKey = (gameId: string, who: string): string => `aftermath.${gameId}.${who}`;

/** Which slot she is filling, her last words, and whom she would send as healer. */
export function rowDraft(gameId: string, who: string): Draft<Record<"slot" | "said" | "healer", string>> {
  return draftOf(rowKey(gameId, who), { slot: "", said: "", healer: "" });
}

export const pickKey = (gameId: string, who: string, slot: string): string => `${rowKey(gameId, who)}.${slot}`;

export type PickChoices = Record<"pick" | "target" | "way" | "name", string>;

/** Each slot has its own, since she may have begun on the next before the referee has answered for this one. */
export function pickDraft(gameId: string, who: string, slot: string): Draft<PickChoices> {
  return draftOf(pickKey(gameId, who, slot), { pick: "", target: "", way: "", name: "" });
}
