import { t } from "../../platform/words";
import { isOver } from "../../store/game";
import { shownGames } from "../kit/curtain";
import { storyView } from "../kit/record";
import { openWindow } from "../kit/window";
import { conflictPanel, controlsView } from "./controls";
import { boardSeatView, orderView } from "./seats";
import { sittingOf } from "./sitting";

function boardView(gameId: string): object {
  const sitting = sittingOf(gameId);
  // A healing also leads back to the aftermath that it came from.
  const linked = sitting?.conflict.ending ? sitting.game.turns.at(-1)?.with : [];
  const aftermaths = shownGames("aftermath")
    .filter(({ id, chronicle }) => chronicle === gameId || linked?.includes(id))
    .map(({ id }) => id);
  if (!sitting) return { aftermaths };
  const { game, conflict } = sitting;
  return {
    ...controlsView(sitting),
    aftermaths,
    stakes: conflict.stakes,
    stage: conflict.stage,
    round: !isOver(game) && t("TAS.conflict.round", { round: conflict.round }),
    order: orderView(sitting),
    seats: conflict.cast.map((member) => boardSeatView(sitting, member)),
    story: storyView(game),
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
      width: 900,
      height: 760,
      panel: conflictPanel(gameId, "conflict/board", () => boardView(gameId)),
    },
    options,
  );
}
