import { t } from "../../platform/words";
import { isRefusal } from "../../rules/outcome";
import { applyMove } from "../../rules/stand/apply";
import { openTargets } from "../../rules/stand/count";
import { traitDice } from "../../rules/stand/fight";
import { sealedBets } from "../../rules/stand/hand";
import type { Intent } from "../../rules/stand/moves";
import { traitName } from "../../rules/stand/open";
import { costOf } from "../../rules/stand/settle";
import { diceFrom, STAKE_DICE } from "../../rules/stand/stakes";
import { SIDES, type Fight } from "../../rules/stand/state";
import { boxName, nameOf } from "../../rules/stand/table";
import { secretFor } from "../../store/secrets";
import { setting } from "../../store/settings";
import { ask, confirm } from "../kit/ask";
import { draftOf, type Draft } from "../kit/drafts";
import { handView } from "./hands";
import { oddsView } from "./odds";
import { makeMove, type StandActions, type Viewer } from "./viewer";
import { diceAdded, planOf, turnOf, wagerView, type Turn } from "./wager";

const narrationKey = ({ game: { id } }: Viewer): string => `stand-said-${id}`;
const narrationOf = (viewer: Viewer): Draft<{ said: string }> => draftOf(narrationKey(viewer), { said: "" });
const narrationView = (viewer: Viewer): object => ({ key: narrationKey(viewer), ...narrationOf(viewer).value });

/** The challenger's choice between fights. */
export function pickView(viewer: Viewer): object | null {
  const { stand, table, mine } = viewer;
  if (!mine.includes(stand.challenger)) return null;
  return {
    narration: narrationView(viewer),
    targets: openTargets(stand).map((seat) => ({
      ...seat,
      label: t("TAS.stand.pick.fight", { name: seat.name }),
      hint: t("TAS.stand.pick.hint", {
        box: boxName(seat.box ?? "alone"),
        trait: traitName(stand.trait),
        count: traitDice(stand, table, seat.uuid),
      }),
    })),
  };
}

function turnView(viewer: Viewer, turn: Turn): object {
  const { stand, table } = viewer;
  const { fight, side, by } = turn;
  const folded = applyMove(stand, { kind: "fold", by, said: "" }, table);
  const result = !isRefusal(folded) && folded.state.result;
  const rolled = fight[side].open !== null;
  return {
    narration: narrationView(viewer),
    roll: !rolled && t("TAS.stand.roll", { trait: traitName(stand.trait), count: traitDice(stand, table, by) }),
    wager: rolled && wagerView(turn, viewer),
    fold: [
      t(`TAS.stand.fold.${side}`, { name: nameOf(stand, fight.target.uuid) }),
      costOf(fight[side], stand, "fold").length > 0 ? t("TAS.stand.fold.costs") : "",
      result ? t(`TAS.stand.result.${result}`, { name: nameOf(stand, stand.challenger) }) : "",
    ].join(" "),
  };
}

/** What the Governor must be told about hidden dice that her browser lacks. */
function mendingView({ stand }: Viewer, fight: Fight): object | null {
  if (!game.user.isGM) return null;
  const lost = SIDES.filter((side) => sealedBets(fight[side]).some(({ hash }) => !secretFor(hash)));
  const names = lost.map((side) => nameOf(stand, fight[side].uuid));
  if (lost.length > 0) return { lost: t("TAS.stand.secrets.lost", { names }) };
  return fight.turn ? null : { due: true };
}

export function fightView(viewer: Viewer, fight: Fight): object {
  const turn = turnOf(viewer);
  return {
    hands: SIDES.map((side) => ({
      ...handView(viewer, fight[side]),
      acting: fight.turn === side,
      odds:
        setting("showOdds") &&
        viewer.mine.includes(fight[side].uuid) &&
        oddsView(viewer, fight, side, turn?.side === side ? diceAdded(turn) : 0),
    })),
    turn: turn && turnView(viewer, turn),
    mending: mendingView(viewer, fight),
  };
}

type Narrated = Extract<Intent, { kind: "fight" | "roll" | "bet" | "fold" | "concede" }>;

async function narrate(viewer: Viewer, intent: Narrated): Promise<boolean> {
  const narration = narrationOf(viewer);
  const made = await makeMove(viewer, { ...intent, said: narration.value.said.trim() });
  if (made) narration.clear();
  return made;
}

/** For the moves that there is no living down. */
function isSure(question: "life" | "death" | "concede" | "reroll", name = ""): Promise<boolean> {
  const data = { name, dice: STAKE_DICE.life };
  return confirm(
    t(`TAS.stand.askTitle.${question}`, data),
    t(`TAS.stand.ask.${question}`, data),
    t(`TAS.stand.askYes.${question}`),
  );
}

export const fightActions: StandActions = {
  fight: (viewer, { uuid = "" }) => narrate(viewer, { kind: "fight", by: viewer.stand.challenger, target: uuid }),
  async concede(viewer) {
    const by = viewer.stand.challenger;
    if (await isSure("concede", nameOf(viewer.stand, by))) await narrate(viewer, { kind: "concede", by });
  },
  roll: (viewer) => narrate(viewer, { kind: "roll", by: turnOf(viewer)?.by ?? "" }),
  async bet(viewer) {
    const turn = turnOf(viewer);
    if (!turn) return;
    const { by, wager } = turn;
    const risksLife = wager.life && !isRefusal(planOf(turn, viewer));
    if (risksLife && !(await isSure("life", nameOf(viewer.stand, by)))) return;
    if (await narrate(viewer, { kind: "bet", by, wager })) turn.draft.clear();
  },
  async fold(viewer) {
    const turn = turnOf(viewer);
    if (!turn) return;
    const kills = diceFrom(costOf(turn.fight[turn.side], viewer.stand, "fold"), "life") > 0;
    if (kills && !(await isSure("death", nameOf(viewer.stand, turn.by)))) return;
    await narrate(viewer, { kind: "fold", by: turn.by });
  },
  reveal: (viewer) => ask("stand.reveal", {}, viewer.game),
  reroll: async (viewer) => (await isSure("reroll")) && ask("stand.reroll", {}, viewer.game),
};
