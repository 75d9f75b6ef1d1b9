import { NpcData } from "../../../data/actors";
import { applyChange } from "../../../data/changes";
import { updateDocument } from "../../../platform/casts";
import { POWERS } from "../../../rules/character/terms";
import type { Editing } from "../editing/edit-in-place";
import { inTurn } from "../editing/save";
import { sheetDraft } from "./sheet-draft";

/** The buttons and the roundabout fields of a character's or an NPC's sheet. */
export function personEditing(sheet: { actor: Actor }): Editing {
  const setImage = (img: string | undefined): Promise<boolean> => inTurn(() => updateDocument(sheet.actor, { img }));
  return {
    presses: {
      tray({ tray = "" }) {
        const draft = sheetDraft(sheet.actor);
        draft.set({ tray: draft.value.tray === tray ? "" : tray });
      },
      portrait: ({ src }) => setImage(src),
      browse() {
        const { implementation: Picker } = foundry.applications.apps.FilePicker;
        return new Picker({ type: "image", current: sheet.actor.img ?? "", callback: setImage }).browse();
      },
      lift: ({ pick = "" }) =>
        inTurn(() => applyChange({ kind: "shortTerm", actor: sheet.actor.uuid, add: [], lift: [pick] })),
    },
    savers: {
      power(held, power) {
        const { system } = sheet.actor;
        const had: readonly string[] = system instanceof NpcData ? system.powers : [];
        const powers = POWERS.filter((known) => (known === power ? held : had.includes(known)));
        return updateDocument(sheet.actor, { "system.powers": powers });
      },
      counter: (value, counter) => updateDocument(sheet.actor, { [`system.${counter}`]: value }),
    },
  };
}
