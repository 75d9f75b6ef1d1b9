import { isOver } from "../../store/game";
import type { Panel } from "../kit/panel";
import { openBoard } from "./board";
import { conflictPanel, controlsView, moversOf, tellsRaise } from "./controls";
import { seatView } from "./seats";
import { sittingOf } from "./sitting";

function slotView(gameId: string): object | null {
  const sitting = sittingOf(gameId);
  if (!sitting) return null;
  // Her own dice are in her controls.
  const movers = moversOf(sitting);
  const others = isOver(sitting.game) ? [] : sitting.conflict.cast.filter((member) => !movers.includes(member));
  return {
    ...controlsView(sitting),
    // The card itself may be the Raise.
    ...(tellsRaise(sitting.game.card.lines) && { raised: [] }),
    inChat: true,
    seats: others.map((member) => seatView(sitting, member)),
  };
}

/** What stands under a conflict's newest chat card. */
export function slotPanel(gameId: string): Panel {
  return conflictPanel(gameId, "conflict/slot", () => slotView(gameId), { board: () => openBoard(gameId) });
}
