import { t } from "../../platform/words";
import { STEPS } from "../../rules/fallout/moves";
import { reckoningOf } from "../../rules/fallout/reckoning";
import type { Reckoning } from "../../rules/fallout/state";
import { openConflictSetup } from "../conflict/setup-window";
import { ask, confirm } from "../kit/ask";
import type { Action, Panel } from "../kit/panel";
import { openAftermath } from "./owed";
import { choicesOf, draftedPick } from "./picker";
import { shownAftermath, type AftermathGame } from "./shown";
import { aftermathView, openRowOf } from "./view";

type RowAction = (played: AftermathGame, reckoning: Reckoning, data: DOMStringMap) => unknown;

const NO_PICK = { pick: "", target: "", way: "" };

const takeStep: RowAction = async (played, { id: who, name }, data) => {
  const step = STEPS.find((known) => known === data.step);
  if (!step) return;
  const dies = step === "die";
  const question = t("TAS.fallout.dieQuestion");
  if (dies && !(await confirm(t("TAS.fallout.dieTitle", { name }), question, t("TAS.fallout.step.die")))) return;
  const choices = choicesOf(played.id, who);
  const said = dies || step === "lastScene" ? choices.value.said : "";
  if ((await ask("fallout.step", { step, who, said }, played)) && said) choices.set({ said: "" });
};

const takePick: RowAction = async (played, reckoning) => {
  const move = draftedPick(played, reckoning);
  if (move && (await ask("fallout.pick", move, played))) {
    choicesOf(played.id, reckoning.id).set({ ...NO_PICK, slot: "", name: "" });
  }
};

/** Everyone's Fallout, or Reflection, with the controls that this viewer may use. */
export function aftermathPanel(gameId: string): Panel {
  const onRow =
    (action: RowAction): Action =>
    (data) => {
      const played = shownAftermath(gameId);
      const reckoning = played && reckoningOf(played.state, data.who ?? "");
      return played && reckoning && action(played, reckoning, data);
    };
  const choose =
    (changes: (id: string, data: DOMStringMap) => object): Action =>
    (data) =>
      choicesOf(gameId, data.who ?? "").set(changes(data.id ?? "", data));

  return {
    template: "fallout/aftermath",
    view() {
      const played = shownAftermath(gameId);
      return played && aftermathView(played);
    },
    actions: {
      row: ({ who = "" }) => openRowOf(gameId).set({ who }),
      slot: choose((slot) => ({ ...NO_PICK, slot })),
      pick: choose((pick, { slot }) => ({ ...NO_PICK, slot, pick })),
      unpick: choose(() => NO_PICK),
      target: choose((target) => ({ target, way: "" })),
      way: choose((way) => ({ way })),
      take: onRow(takePick),
      step: onRow(takeStep),
      heal: onRow((played, { id }, { healer = "" }) => ask("fallout.heal", { who: id, healer }, played)),
      followUp: () => openConflictSetup({ followUpOf: gameId }),
      window: () => openAftermath(gameId),
    },
  };
}
