import { asData, type Data } from "../../shared/objects";
import { DialogV2 } from "../apps/dialog";
import type { RenderOptions } from "../apps/options";
import { configOf } from "../config";
import { nameOf, type Document } from "../documents/document";
import type { Macro } from "../documents/macro";
import { declaredTypes } from "../documents/schema";
import { currentUser, observers, worldCollection } from "../documents/world";
import { button, el, iconButton, select } from "../dom";
import { i18n } from "../i18n";
import { debounce } from "../utils";
import { editOwnership } from "./ownership-form";
import { byName, entryRow, Panel } from "./panel";

const LISTED_FIELDS = ["name", "img", "ownership", "folder"];

async function createEntry(documentName: string): Promise<void> {
  const types = declaredTypes(documentName).map((type) => [type, i18n.localize(`TYPES.${documentName}.${type}`)]);
  const fields = [
    el("label", {}, "Name", el("input", { name: "name", autofocus: true })),
    el("label", {}, "Type", select(Object.fromEntries(types), "", { name: "type" })),
  ];
  const title = `Create ${documentName}`;
  const { name, type } = asData(
    await DialogV2.input({ window: { title }, content: el("div", {}, ...fields), ok: { label: title } }),
  );
  if (type)
    await configOf(documentName).documentClass.create({ name: name || documentName, type }, { renderSheet: true });
}

async function deleteEntry(document: Document): Promise<void> {
  const content = el("div", {}, el("p", {}, `Delete ${nameOf(document)} for good?`));
  if (await DialogV2.confirm({ window: { title: `Delete ${document.documentName}` }, content }))
    await document.delete();
}

function rowOf(document: Document): HTMLElement {
  const { isGM } = currentUser();
  return entryRow(
    document._source,
    document.toDragData(),
    () => document.sheet.render({ force: true }),
    document.documentName === "Macro" && iconButton("Execute Macro", "play", () => (document as Macro).execute()),
    isGM && iconButton("Configure Ownership", "user-lock", () => editOwnership(document)),
    isGM && iconButton("Delete", "trash", () => deleteEntry(document)),
  );
}

/** Some renders keep the header and some make it anew, so a button added from the render hook must allow for both. */
export class DocumentDirectory extends Panel {
  readonly #documentName = String(this.options.documentName);
  #header?: HTMLElement;

  constructor(options: Data) {
    super(options);
    const redraw = debounce(() => this.render(), 30);
    observers.add(({ action, document, changes }) => {
      if (document.parent || ![this.#documentName, "Folder"].includes(document.documentName)) return;
      if (action !== "update") this.#header = undefined;
      if (action !== "update" || LISTED_FIELDS.some((field) => field in changes)) redraw();
    });
  }

  /** The copy has a frame, and so a second header. */
  renderPopout(): Promise<DocumentDirectory> {
    const Class = this.constructor as typeof DocumentDirectory;
    const options = { id: `${this.id}-popout`, documentName: this.#documentName, position: { width: 302 } };
    return new Class(options).render({ force: true });
  }

  override async _renderHTML(_context: Data, _options: RenderOptions): Promise<HTMLElement[]> {
    const name = this.#documentName;
    const mayCreate = currentUser().isGM && ["Actor", "Item"].includes(name);
    const create = mayCreate && button(`Create ${name}`, () => createEntry(name), { class: "create-entry" });
    this.#header ??= el("header.directory-header", {}, el("div.header-actions.action-buttons.flexrow", {}, create));

    const documents = worldCollection(name).filter((document) => document.visible);
    documents.sort((a, b) => byName(a._source, b._source));
    const folders = worldCollection("Folder").filter((folder) => folder._source.type === name);
    const groups = folders.map((folder) => {
      const rows = documents.filter(({ _source }) => _source.folder === folder.id).map(rowOf);
      return rows.length > 0 && el("li.folder", {}, el("h3", {}, nameOf(folder)), el("ol", {}, ...rows));
    });
    const loose = documents.filter(({ _source }) => !folders.some(({ id }) => id === _source.folder));
    return [this.#header, el("ol.directory-list", {}, ...groups, ...loose.map(rowOf))];
  }
}

// Render hooks are named after these classes.
export class ActorDirectory extends DocumentDirectory {}
export class ItemDirectory extends DocumentDirectory {}
export class JournalDirectory extends DocumentDirectory {}
export class RollTableDirectory extends DocumentDirectory {}
export class MacroDirectory extends DocumentDirectory {}
