import { CharacterData, personOf } from "../../data/actors";
import { actorAt } from "../../data/character";
import { asField, updateDocument } from "../../platform/casts";
import { notify, t } from "../../platform/words";
import { STATS } from "../../rules/character/terms";
import { STEPS } from "../../rules/creation/steps";
import { LIMITS } from "../../rules/limits";
import { phrase } from "../../rules/outcome";
import { changed } from "../../store/changes";
import { draftOf } from "../kit/drafts";
import type { Action, Panel } from "../kit/panel";
import { closeWindow, openWindow } from "../kit/window";
import { backgroundsWith, giveBackground, giveItem, loadItems } from "./backgrounds";
import { builderView, type Shelf } from "./builder-view";
import { mayEdit, showSheet } from "./owner";
import { setFlag, settleUnassigned } from "./progress";

/** Opens the character builder on an actor that the user owns, at the step where it was left. */
export async function openBuilder(actor: Actor): Promise<void> {
  if (!(actor.system instanceof CharacterData)) return notify(phrase("TAS.builder.notCharacter"));
  if (!mayEdit(actor)) return;
  const [backgrounds = [], ...samples] = await Promise.all(
    ["backgrounds", "belongings", "desires-and-actions"].map(loadItems),
  );
  const id = `builder-${actor.uuid.replaceAll(".", "-")}`;
  await openWindow({
    id,
    title: t("TAS.builder.title"),
    icon: "fa-solid fa-hat-cowboy",
    topic: "characters",
    width: 720,
    height: 640,
    panel: builderPanel(id, actor, { backgrounds, samples: samples.flat() }),
  });
}

function builderPanel(id: string, actor: Actor, shelf: Shelf): Panel {
  const hope = draftOf(id, { hope: "" });
  const actions: Record<string, Action> = {
    step: ({ step }) => setFlag(actor, { step: STEPS.find((known) => known === step) ?? "background" }),
    async rename(_, field) {
      const name = asField(field)?.value.trim();
      if (name) await updateDocument(actor, { name });
      else changed();
    },
    async background(data) {
      const background = backgroundsWith(shelf.backgrounds).find((item) => item.id === data.id);
      if (background) await giveBackground(actor, background);
      await settleUnassigned(actor);
    },
    shift: ({ trait = "", by }) => shift(actor, trait, Number(by)),
    async sample(data) {
      const sample = shelf.samples.find((item) => item.id === data.id);
      if (sample) await giveItem(actor, sample);
    },
    settle: () => settleUnassigned(actor),
    async done() {
      await closeWindow(id);
      await showSheet(actor);
    },
  };

  // One at a time, so that each of several quick clicks starts from what the last one saved.
  let queue: Promise<unknown> = Promise.resolve();
  const queued =
    (action: Action): Action =>
    (data, control) =>
      (queue = queue.then(() => mayEdit(actor) && action(data, control)).catch(console.error));
  return {
    template: "builder/builder",
    view: () =>
      actorAt(actor.uuid) ? { ...builderView(actor, shelf), key: id, hope: hope.value.hope } : { gone: true },
    actions: Object.fromEntries(Object.entries(actions).map(([name, action]) => [name, queued(action)])),
  };
}

/** Adds a die to a stat or to one of the table's own traits, or takes one away. */
async function shift(actor: Actor, trait: string, by: number): Promise<void> {
  const person = personOf(actor);
  if (!person) return;
  const shifted = (dice = 0): number => Math.min(LIMITS.poolDice, Math.max(0, dice + by));
  const stat = STATS.find((known) => known === trait);
  if (stat) return updateDocument(actor, { system: { stats: { [stat]: shifted(person.stats[stat]) } } });
  const old = person.standTraits.find(({ name }) => name.toLowerCase() === trait.toLowerCase());
  const others = person.standTraits.filter((other) => other !== old);
  await updateDocument(actor, { system: { standTraits: [...others, { name: trait, dice: shifted(old?.dice) }] } });
}
