import { NpcData } from "../../data/actors";
import type { RenderOptions } from "../../platform/casts";
import { addHelpButton } from "../kit/help";
import { Mount } from "../kit/mount";
import { addPerson, townPanel } from "./panel";

const { ActorSheetV2 } = foundry.applications.sheets;
type ActorSheetContext = foundry.applications.sheets.ActorSheetV2.RenderContext;

/** A panel in a sheet's frame. Its fields save themselves one by one, so the form has nothing to submit. */
export class TownSheet extends ActorSheetV2 {
  static override DEFAULT_OPTIONS = {
    classes: ["tas", "tas-window"],
    position: { width: 760, height: "auto" as const },
    window: { resizable: true },
  };

  #mount: Mount | null = null;

  protected override async _renderHTML(): Promise<HTMLElement> {
    this.#mount ??= new Mount(townPanel(this.actor, () => this.isEditable));
    await this.#mount.draw();
    return this.#mount.element;
  }

  protected override _replaceHTML(panel: HTMLElement, content: HTMLElement): void {
    if (!content.contains(panel)) content.replaceChildren(panel);
  }

  protected override async _onFirstRender(context: ActorSheetContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    addHelpButton(this, "towns");
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#mount?.stop();
    this.#mount = null;
  }

  protected override async _onDropActor(
    _event: DragEvent,
    npc: Actor.Implementation,
  ): Promise<Actor.Implementation | null> {
    if (!game.user.isGM || !(npc.system instanceof NpcData)) return null;
    await addPerson(this.actor, npc);
    return npc;
  }

  /** A town has nowhere to show an item. */
  protected override async _onDropItem(): Promise<null> {
    return null;
  }
}
