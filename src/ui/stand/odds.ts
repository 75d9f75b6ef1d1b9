import { t } from "../../platform/words";
import { traitDice } from "../../rules/stand/fight";
import { hiddenCount, otherSide } from "../../rules/stand/hand";
import { showdownOdds, type KnownPool } from "../../rules/stand/odds";
import type { Fight, Hand, Side } from "../../rules/stand/state";
import { seatOf } from "../../rules/stand/table";
import { knownFaces } from "./hands";
import type { Viewer } from "./viewer";

/** Never rounds a doubt away: a life may hang on it. */
function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 1e-12) return "<1";
  return rounded === 100 && chance < 1 - 1e-12 ? ">99" : `${rounded}`;
}

/**
 * Her chances with `added` dice more, from what that one hand may know. Where she would be ahead, the other is
 * taken to see, since there is no showdown otherwise.
 */
export function oddsView(viewer: Viewer, fight: Fight, side: Side, added: number): object {
  const { stand, table } = viewer;
  const poolOf = (hand: Hand, known: number[]): KnownPool => ({
    faces: [...(hand.open ?? []), ...known],
    unseen: hiddenCount(hand) - known.length + (hand.open ? 0 : traitDice(stand, table, hand.uuid)),
    dynamic: seatOf(stand, hand.uuid)?.dynamic ?? null,
  });
  const own = poolOf(fight[side], knownFaces(viewer, fight[side]));
  const other = poolOf(fight[otherSide(side)], []);
  own.unseen += added;
  const toSee = Math.max(0, own.faces.length + own.unseen - other.faces.length - other.unseen);
  other.unseen += toSee;

  const { win, tie, lose } = showdownOdds(own, other, stand.options.showdown);
  const when = toSee > 0 ? "seen" : added > 0 ? "bet" : "now";
  return {
    label: t(`TAS.stand.odds.${when}`),
    text: t("TAS.stand.chances", { win: percent(win), tie: percent(tie), lose: percent(lose) }),
    win: (win * 100).toFixed(1),
    tie: (tie * 100).toFixed(1),
  };
}
