import type { Data } from "../../shared/objects";
import type { Actor } from "../documents/actor";
import type { WorldCollection } from "../documents/collections";
import type { Document } from "../documents/document";
import { fromUuid } from "../documents/uuid";
import { worldCollection } from "../documents/world";
import { closest, setDragData } from "../dom";
import { Hooks } from "../hooks";
import { DocumentSheetV2 } from "./document-sheet";
import type { RenderOptions } from "./options";
import { TextEditor } from "./text-editor";

const SORT_STEP = 100000;

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    return this.document as Actor;
  }
  get token(): Document | null {
    return this.actor.token;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    for (const row of this.element.querySelectorAll<HTMLElement>(".draggable")) {
      row.draggable = this._canDragStart(".draggable");
      row.ondragstart = (event) => void this._onDragStart(event);
    }
    const takesDrops = this._canDragDrop("");
    this.element.ondragover = takesDrops ? (event) => (event.preventDefault(), this._onDragOver(event)) : null;
    this.element.ondrop = takesDrops ? (event) => (event.preventDefault(), void this._onDrop(event)) : null;
  }

  _canDragStart(_selector: string): boolean {
    return this.isEditable;
  }
  _canDragDrop(_selector: string): boolean {
    return this.isEditable;
  }
  async _onDragStart(event: DragEvent): Promise<void> {
    const item = this.actor.items.get((event.currentTarget as HTMLElement).dataset.itemId);
    if (item) setDragData(event, item.toDragData());
  }
  _onDragOver(_event: DragEvent): void {}
  async _onDrop(event: DragEvent): Promise<void> {
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data) || !data.uuid) return;
    const document = await fromUuid(String(data.uuid));
    if (document?.documentName === "Item") await this._onDropItem(event, document);
    if (document?.documentName === "Actor") await this._onDropActor(event, document);
  }
  async _onDropActor(_event: DragEvent, _actor: Document): Promise<Document | null> {
    return null;
  }
  async _onDropItem(event: DragEvent, item: Document): Promise<Document | null> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    const data = item.pack ? (worldCollection("Item") as WorldCollection).fromCompendium(item) : item.toObject();
    return (await this.actor.createEmbeddedDocuments("Item", [data]))[0] ?? null;
  }
  _onSortItem(event: DragEvent, item: Document): Promise<Document[]> | undefined {
    const target = closest(event, "[data-item-id]");
    const rows = [...(target?.parentElement?.querySelectorAll<HTMLElement>(":scope > [data-item-id]") ?? [])];
    if (!target || target.dataset.itemId === item.id) return undefined;
    const ids = rows.map((row) => row.dataset.itemId).filter((id) => id !== item.id);
    ids.splice(rows.indexOf(target), 0, item.id);
    const updates = ids.map((_id, index) => ({ _id, sort: (index + 1) * SORT_STEP }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 480 } };

  get item(): Document {
    return this.document;
  }
  get actor(): Document | null {
    return this.document.parent;
  }
}
