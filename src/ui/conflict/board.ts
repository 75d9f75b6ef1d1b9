import { t } from "../../platform/words";
import { isOver } from "../../store/game";
import { draftOf } from "../kit/drafts";
import { storyView } from "../kit/record";
import { openWindow } from "../kit/window";
import { conflictPanel, controlsView } from "./controls";
import { boardSeatView, orderView } from "./seats";
import { aftermathOf, sittingOf } from "./sitting";

/** With more participants than this, the pools fit only without their details. */
const ROOMY_CAST = 5;

function boardView(gameId: string): object {
  const sitting = sittingOf(gameId);
  const aftermath = aftermathOf(gameId);
  if (!sitting) return { aftermath: aftermath?.id };
  const sequel = aftermath?.chronicle === gameId ? storyView(aftermath) : [];
  const { game, conflict } = sitting;
  const key = `conflict.${gameId}.board`;
  return {
    ...controlsView(sitting),
    ...draftOf(key, { diceOnly: conflict.cast.length > ROOMY_CAST }).value,
    key,
    aftermath: aftermath?.id,
    stakes: conflict.stakes,
    stage: conflict.stage,
    round: !isOver(game) && t("TAS.conflict.round", { round: conflict.round }),
    order: orderView(sitting),
    seats: conflict.cast.map((member) => boardSeatView(sitting, member)),
    // The move that ends the conflict is in both records, under one id.
    story: [...sequel.map((entry) => ({ ...entry, id: `after-${entry.id}` })), ...storyView(game)],
  };
}

export function boardId(gameId: string): string {
  return `conflict-${gameId}`;
}

export function openBoard(gameId: string, options?: { focus: boolean }): Promise<void> {
  return openWindow(
    {
      id: boardId(gameId),
      title: t("TAS.conflict.board"),
      icon: "fa-solid fa-dice",
      topic: "conflicts",
      width: 960,
      height: 860,
      panel: conflictPanel(gameId, "conflict/board", () => boardView(gameId)),
    },
    options,
  );
}
