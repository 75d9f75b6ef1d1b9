import { t } from "../../platform/words";
import { plays } from "../../store/settings";
import { addSidebarButtons } from "../kit/sidebar";
import { openNpcs } from "./window";

export function registerNpcs(): void {
  addSidebarButtons(() =>
    game.user.isGM && plays("conflicts")
      ? [{ label: t("TAS.npcs.button"), icon: "fa-solid fa-people-group", open: openNpcs }]
      : [],
  );
}
