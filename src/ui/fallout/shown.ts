import { mayActFor, playersOf } from "../../data/character";
import { givenHealings } from "../../rules/fallout/healing";
import type { Reckoning } from "../../rules/fallout/state";
import { isOver, type Game } from "../../store/game";
import { shownGame, shownGames } from "../kit/curtain";
import { liveGames } from "../../store/table";

export type AftermathGame = Game<"aftermath">;

export function asItStands(game: AftermathGame): AftermathGame {
  const running = liveGames("conflict").map(({ state }) => state);
  return { ...game, state: givenHealings(game.state, game.id, running) };
}

export function shownAftermath(gameId: string): AftermathGame | null {
  const game = shownGame("aftermath", gameId);
  return game && asItStands(game);
}

export function openAftermaths(): AftermathGame[] {
  return shownGames("aftermath")
    .filter((game) => !isOver(game))
    .map(asItStands);
}

/** The GM may act for anyone, but it is her move only for those whose players are not here. */
export function isMine({ actor }: Reckoning): boolean {
  return game.user.isGM ? !playersOf(actor).some((player) => player.active) : mayActFor(actor);
}
