import { nameOf } from "../documents/document";
import { users } from "../documents/world";
import { el, icon } from "../dom";

export const players = el("ul", { id: "players", "aria-label": "Connected users" });

export function renderPlayers(): void {
  const connected = users().filter((user) => user.active);
  const rows = connected.map((user) =>
    el(
      "li",
      { "aria-current": user.isSelf && "true" },
      icon(`fa-solid fa-${user.isGM ? "crown" : "user"}`),
      nameOf(user),
    ),
  );
  players.replaceChildren(...rows);
}
