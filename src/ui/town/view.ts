import { NpcData } from "../../data/actors";
import type { TownData } from "../../data/town";
import { t } from "../../platform/words";
import { influenceOf, RUNGS, type Rung } from "../../rules/campaign/ladder";
import { LIMITS } from "../../rules/limits";
import { setting } from "../../store/settings";

export type Person = TownData["people"][number];

/** By id, or else by name, since importing an NPC by hand may give her a new id. */
export function sheetOf({ actorId, name }: Person): Actor | undefined {
  return (
    game.actors.get(actorId) ?? game.actors.find((actor) => actor.system instanceof NpcData && actor.name === name)
  );
}

const influenceDice = (count: number): string => `${count}d10`;

/** A player gets nothing but the town's face, whatever her ownership of it. */
export function townView(actor: Actor, town: TownData, isEditable: boolean, newcomer: string): object {
  const face = { name: actor.name, img: actor.img, description: town.description };
  if (!game.user.isGM) return face;

  const found = RUNGS.find((rung) => rung === town.found) ?? null;
  const listed = town.people.map(sheetOf);
  return {
    ...face,
    secrets: true,
    locked: !isEditable,
    nameLimit: LIMITS.name,
    prompt: promptFor(found),
    found,
    rungs: RUNGS.map((rung) => ({
      rung,
      name: t(`TAS.town.rung.${rung}`),
      showsAs: t(`TAS.town.shows.${rung}`),
      choose: t("TAS.town.found", { dice: influenceDice(influenceOf(rung)) }),
      isFound: rung === found,
      ...town.ladder[rung],
    })),
    people: town.people.map((person, index) => ({
      ...person,
      img: listed[index]?.img,
      label: person.name || t("TAS.town.somebody"),
    })),
    npcs: game.actors
      .filter((npc) => npc.system instanceof NpcData && !listed.includes(npc))
      .map(({ id, name }) => ({ id, name, chosen: id === newcomer }))
      .toSorted((a, b) => a.name.localeCompare(b.name, game.i18n.lang, { numeric: true })),
    notes: (["demonsWant", "ifNobodyComes", "notes"] as const).map((path) => ({
      path,
      label: t(`TAS.town.note.${path}`),
      text: town[path],
    })),
  };
}

function promptFor(found: Rung | null): string {
  const now = setting("influence");
  const data = { dice: influenceDice(now), own: influenceDice(influenceOf(found)) };
  return t(now === influenceOf(found) ? "TAS.town.influence" : "TAS.town.influenceDiffers", data);
}
