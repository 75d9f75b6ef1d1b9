import { characterAt } from "../../data/character";
import { t } from "../../platform/words";
import { sidesOf, stillIn } from "../../rules/conflict/cast";
import type { Override } from "../../rules/conflict/moves";
import { hazardPool } from "../../rules/conflict/setup";
import type { Participant } from "../../rules/conflict/state";
import { DIE_SIZES } from "../../rules/dice/dice";
import { ask } from "../kit/ask";
import { draftOf, type Draft } from "../kit/drafts";
import { candidates } from "./candidates";
import { byName, isShut, options, poolDieView } from "./choices";
import { influenceChoices, setInfluence } from "./influence";
import type { Sitting, SittingAction } from "./sitting";

const BLANK = { open: false, who: "", face: "", actor: "", name: "", pool: "", side: "" };

const keyOf = ({ game }: Sitting): string => `conflict.${game.id}.overrule`;
const overruleDraft = (sitting: Sitting): Draft<typeof BLANK> => draftOf(keyOf(sitting), BLANK);

function subjectOf(sitting: Sitting): Participant | undefined {
  const cast = stillIn(sitting.conflict);
  return cast.find(({ id }) => id === overruleDraft(sitting).value.who) ?? cast[0];
}

/** Unless the GM chooses, a newcomer joins the opposition: the first side with an NPC or a fixed pool. */
function joiningSide(sitting: Sitting): string {
  const { cast } = sitting.conflict;
  const opponent = cast.find(({ actor }) => characterAt(actor)?.isNpc !== false) ?? cast[0];
  return overruleDraft(sitting).value.side || (opponent?.side ?? "");
}

export function overruleView(sitting: Sitting): object | null {
  const { conflict, world } = sitting;
  const draft = overruleDraft(sitting).value;
  const subject = subjectOf(sitting);
  if (!game.user.isGM || !subject) return null;
  if (!draft.open) return { open: false };
  const sides = sidesOf(conflict.cast);
  const absent = candidates().filter(({ id }) => !conflict.cast.some(({ actor }) => actor === id));
  return {
    ...draft,
    key: keyOf(sitting),
    who: subject.id,
    cast: options(stillIn(conflict), subject.id, byName),
    dice: subject.pool.map((die) => poolDieView(die)),
    sizes: DIE_SIZES,
    canGo: !conflict.raise && conflict.queue[0] !== subject.id,
    moves: [...new Set([...sides, subject.name])]
      .filter((side) => side !== subject.side)
      .map((side) => ({ side, label: t("TAS.conflict.gm.moveTo", { side }) })),
    absent: options([{ id: "", name: t("TAS.conflict.gm.noSheet") }, ...absent], draft.actor, byName),
    hazard: hazardPool(world.influence),
    sides: options(sides, joiningSide(sitting), (side) => [side, side]),
    endings: sides.map((side) => ({ side, label: t("TAS.conflict.gm.endFor", { side }) })),
    influence: influenceChoices(),
  };
}

function overrule({ game }: Sitting, move: Override): Promise<unknown> {
  return ask("conflict.overrule", move, game);
}

export const overruleActions: Record<string, SittingAction> = {
  overruleDrawer: (sitting, _, control) => overruleDraft(sitting).set({ open: isShut(control) }),
  addDie(sitting, { who = "", id }) {
    const typed = overruleDraft(sitting).value.face.trim();
    // What is no whole number is sent as a face that no die has, so that the rules say what is wrong.
    const face = /^\d{1,2}$/.test(typed) ? Number(typed) : 0;
    const size = DIE_SIZES.find((known) => known === Number(id)) ?? 6;
    return overrule(sitting, { kind: "addDie", who, size, face: typed ? face : undefined });
  },
  removeDie: (sitting, { who = "", id }) => overrule(sitting, { kind: "removeDie", who, die: Number(id) }),
  passGo: (sitting, { who = "" }) => overrule(sitting, { kind: "passGo", who }),
  changeSide: (sitting, { who = "", side = "" }) => overrule(sitting, { kind: "changeSide", who, side }),
  end: (sitting, { side }) => overrule(sitting, { kind: "end", winner: side ?? null }),
  async join(sitting) {
    const draft = overruleDraft(sitting);
    const { actor, name, pool } = draft.value;
    const side = joiningSide(sitting);
    const entrant = actor
      ? { actor, name: "", side }
      : { actor: null, name, side, pool: pool || hazardPool(sitting.world.influence) };
    if (await overrule(sitting, { kind: "join", entrant })) draft.set({ actor: "", name: "", pool: "" });
  },
  influence: (_, data) => setInfluence(data),
};
