import { mayActFor } from "../../data/character";
import { t, word } from "../../platform/words";
import { onChange } from "../../store/changes";
import { isOver, titleOf, type Game } from "../../store/game";
import { plays } from "../../store/settings";
import { shownGames } from "../kit/curtain";
import { registerGame } from "../kit/panel";
import { addSidebarButtons, type SidebarButton } from "../kit/sidebar";
import { openBoard } from "./board";
import { promptOf } from "./prompt";
import { openConflictSetup } from "./setup-window";
import { sittingOf } from "./sitting";
import { slotPanel } from "./slot";

const running = (): Game<"conflict">[] => shownGames("conflict").filter((played) => !isOver(played));

function sidebarButtons(): SidebarButton[] {
  const icon = "fa-solid fa-dice";
  // By id, since the table lists the latest played last and the buttons would keep changing places.
  const boards = running()
    .toSorted((a, b) => a.id.localeCompare(b.id))
    .map((played) => ({ label: word(titleOf(played)), icon, live: true, open: () => openBoard(played.id) }));
  if (!game.user.isGM || !plays("conflicts")) return boards;
  return [{ label: t("TAS.setup.title"), icon, open: () => openConflictSetup() }, ...boards];
}

/** A new conflict's board opens for the GM and for those who play someone in it. */
function openNewBoards(): void {
  const known = new Set(shownGames("conflict").map(({ id }) => id));
  onChange(() => {
    for (const { id, state } of running()) {
      if (known.has(id)) continue;
      known.add(id);
      // It takes the keyboard only from someone who is not using it.
      const focus = document.activeElement === document.body;
      if (state.cast.some(({ actor }) => mayActFor(actor))) openBoard(id, { focus }).catch(console.error);
    }
  });
}

export function registerConflict(): void {
  registerGame("conflict", {
    panel: slotPanel,
    prompt({ id }) {
      const sitting = sittingOf(id);
      return sitting ? promptOf(sitting).text : "";
    },
  });
  addSidebarButtons(sidebarButtons);
  Hooks.once("ready", openNewBoards);
}
