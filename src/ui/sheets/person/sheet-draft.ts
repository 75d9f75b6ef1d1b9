import { draftOf, type Draft } from "../../kit/drafts";

/** `tray` names the one drawer that is pulled out: "portraits", "ledger:COUNTER", "roll:TRAIT", or "" for none. */
export function sheetDraft(actor: Actor): Draft<{ tray: string }> {
  return draftOf(`sheet.${actor.uuid}`, { tray: "" });
}
