import { TownData } from "../../data/town";
import { asField, updateDocument } from "../../platform/casts";
import { t } from "../../platform/words";
import { influenceOf, RUNGS } from "../../rules/campaign/ladder";
import { changed } from "../../store/changes";
import { setSetting } from "../../store/settings";
import { confirm } from "../kit/ask";
import { draftOf } from "../kit/drafts";
import type { Panel } from "../kit/panel";
import { inTurn } from "../npcs/in-turn";
import { openSheet } from "../npcs/open-sheet";
import { sheetOf, townView, type Person } from "./view";

const peopleOf = ({ system }: Actor): Person[] => (system instanceof TownData ? system.people : []);
const valueOf = (control: HTMLElement): string => asField(control)?.value ?? "";

/** Foundry replaces an array whole, so each edit starts from the list as the last one left it. */
function editPeople(town: Actor, edit: (people: Person[]) => Person[]): Promise<void> {
  return inTurn(() => updateDocument(town, { system: { people: edit(peopleOf(town).map((one) => ({ ...one }))) } }));
}

/** Lists an NPC among the town's people, or a blank line for someone with no sheet. */
export function addPerson(town: Actor, npc: Actor | undefined): Promise<void> {
  const person = { name: npc?.name ?? "", who: "", wants: "", actorId: npc?.id ?? "" };
  return editPeople(town, (people) =>
    npc && people.some((one) => sheetOf(one) === npc) ? people : [...people, person],
  );
}

async function removePerson(town: Actor, index: number): Promise<void> {
  const { name, who, wants } = (await inTurn(async () => peopleOf(town)[index])) ?? {};
  const isSure = !(who || wants) || (await confirm(name ?? "", t("TAS.town.removeQuestion"), t("TAS.town.remove")));
  if (isSure) await editPeople(town, (people) => people.toSpliced(index, 1));
}

export function townPanel(town: Actor, isEditable: () => boolean): Panel {
  const draft = draftOf("town", { newcomer: "" });
  return {
    template: "town/sheet",
    view: () =>
      town.system instanceof TownData ? townView(town, town.system, isEditable(), draft.value.newcomer) : null,
    actions: {
      async rename(_, control) {
        await updateDocument(town, { name: valueOf(control).trim() || town.name });
        changed();
      },
      write: ({ path }, control) => updateDocument(town, { [`system.${path}`]: valueOf(control) }),
      async find({ rung }) {
        const found = RUNGS.find((known) => known === rung) ?? null;
        await updateDocument(town, { system: { found } });
        await setSetting("influence", influenceOf(found));
      },
      describe({ index, detail = "" }, control) {
        const typed = { [detail]: valueOf(control) };
        return editPeople(town, (people) =>
          people.map((one, at) => (at === Number(index) ? { ...one, ...typed } : one)),
        );
      },
      async add() {
        await addPerson(town, game.actors.get(draft.value.newcomer));
        draft.clear();
      },
      remove: ({ index }) => removePerson(town, Number(index)),
      open({ index }) {
        const person = peopleOf(town)[Number(index)];
        return openSheet(person && sheetOf(person));
      },
    },
  };
}
