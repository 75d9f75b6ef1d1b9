import { actorAt } from "../../data/character";
import { t } from "../../platform/words";
import { waitingFor } from "../../rules/conflict/cast";
import type { Participant } from "../../rules/conflict/state";
import type { Line } from "../../rules/outcome";
import { isOver } from "../../store/game";
import { gmHandView } from "../kit/gm-hand";
import { openSheet } from "../kit/open-sheet";
import type { Action, Panel } from "../kit/panel";
import { linesView } from "../kit/record";
import { helpingActions, helpingView } from "./helping";
import { listenForKeys } from "./keys";
import { moverOf } from "./mover";
import { moverActions } from "./mover-actions";
import { moverView } from "./mover-view";
import { overruleActions, overruleView } from "./overrule";
import { promptOf } from "./prompt";
import { aftermathOf, isMine, sittingOf, type Sitting, type SittingAction } from "./sitting";

const ACTIONS: Record<string, SittingAction> = {
  ...moverActions,
  ...helpingActions,
  ...overruleActions,
  sheet: (_, { actor = null }) => openSheet(actorAt(actor)),
  chronicle: ({ game: { chronicle } }) => openSheet(game.journal.get(chronicle)),
};

/** Those whose controls this viewer has out. */
export function moversOf(sitting: Sitting): Participant[] {
  if (sitting.game.cancelled) return [];
  return waitingFor(sitting.conflict).filter((member) => isMine(member) || moverOf(sitting, member).draft.value.actFor);
}

/** The Raise that awaits its answers, as the record tells it. */
function standingRaise({ game, conflict }: Sitting): Line[] {
  const told = conflict.raise && game.record.findLast(({ lines, undone }) => !undone && tellsRaise(lines));
  return told?.lines.slice(0, 1) ?? [];
}

export function tellsRaise(lines: readonly Line[]): boolean {
  return lines[0]?.key === "TAS.conflict.line.raises";
}

/** For the partial `tas.conflict.controls`, which the chat card and the board share. */
export function controlsView(sitting: Sitting): object {
  // An aftermath has an Undo of its own, which leads back into the conflict.
  const shared = { prompt: promptOf(sitting), gmHand: !aftermathOf(sitting.game.id) && gmHandView(sitting.game) };
  if (isOver(sitting.game)) return { ...shared, over: true };
  const movers = moversOf(sitting);
  const others = game.user.isGM ? waitingFor(sitting.conflict).filter((member) => !movers.includes(member)) : [];
  return {
    ...shared,
    raised: linesView(standingRaise(sitting)),
    movers: movers.map((member) => moverView(moverOf(sitting, member))),
    actFor: others.map(({ id, name }) => ({ id, label: t("TAS.conflict.gm.actFor", { name }) })),
    helping: helpingView(sitting),
    overrule: overruleView(sitting),
  };
}

export function conflictPanel(
  gameId: string,
  template: string,
  view: Panel["view"],
  actions: Panel["actions"] = {},
): Panel {
  const bound = Object.entries(ACTIONS).map(([name, act]): [string, Action] => [
    name,
    (data, control) => {
      const sitting = sittingOf(gameId);
      return sitting && act(sitting, data, control);
    },
  ]);
  return { template, view, actions: { ...Object.fromEntries(bound), ...actions }, listen: listenForKeys };
}
