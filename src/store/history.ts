import * as v from "valibot";
import { rulesOf, type Game, type Kind, type StateOf, type Turn } from "./game";
import { patched } from "./patch";

export const UNDO_DEPTH = 20;

/** A game's state exactly as it will read once stored. Throws if it would not read at all. */
export function storable<K extends Kind>(kind: K, state: unknown): StateOf<K> {
  return v.parse(rulesOf(kind).schema, JSON.parse(JSON.stringify(state)));
}

export function stateBefore<K extends Kind>(game: Game<K>, turn: Turn): StateOf<K> {
  return storable(game.kind, patched(game.state, turn.back));
}

export interface Undo {
  turn: Turn;
  /** Every game that the move changed. It is the latest move in each. */
  games: Game[];
}

/**
 * The move that Undo would take back in this game. Where that move also began or changed another game which has
 * gone on since, as a last Give begins the aftermath, the other game's latest move comes first.
 */
export function nextUndo(games: readonly Game[], gameId: string): Undo | null {
  const game = games.find(({ id }) => id === gameId);
  const turn = game?.turns.at(-1);
  if (!game || !turn) return null;

  const others = games.filter(({ id, turns }) => turn.with.includes(id) && turns.some(({ id }) => id === turn.id));
  if (others.length < turn.with.length) return null;
  const later = others.find(({ turns }) => turns.at(-1)?.id !== turn.id);
  if (later) return nextUndo(games, later.id);

  // Opening a game is not a move in it: that is what cancelling is for.
  const all = [game, ...others];
  return all.every(({ turns }) => turns.at(-1)?.opens) ? null : { turn, games: all };
}
