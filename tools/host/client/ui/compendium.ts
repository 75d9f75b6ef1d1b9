import type { Data } from "../../shared/objects";
import type { WorldCollection } from "../documents/collections";
import { packs, type CompendiumCollection } from "../documents/packs";
import { currentUser, worldCollection } from "../documents/world";
import { button, el, iconButton } from "../dom";
import { notifications } from "./notifications";
import { byName, entryRow, Panel } from "./panel";

class Compendium extends Panel {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["compendium-directory"],
    window: { icon: "fa-solid fa-book-atlas", resizable: true },
    position: { width: 340, left: 100, top: 70 },
  };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const pack = this.options.pack as CompendiumCollection;
    const collection = worldCollection(pack.documentName) as WorldCollection;
    const rows = pack.index.contents.sort(byName).map((entry) => {
      const id = String(entry._id);
      const open = async (): Promise<unknown> => (await pack.getDocument(id))?.sheet.render({ force: true });
      const take = async (): Promise<void> => {
        if (await collection.importFromCompendium(pack, id)) notifications.info("Imported into the world.");
      };
      const dragData = { type: pack.documentName, uuid: entry.uuid };
      return entryRow(entry, dragData, open, currentUser().isGM && iconButton("Import", "download", take));
    });
    return [el("ol.directory-list", {}, ...rows)];
  }
}

const browsers = new Map<CompendiumCollection, Compendium>();

export function openPack(pack: CompendiumCollection): Promise<unknown> {
  const id = `compendium-${pack.collection.replace(".", "_")}`;
  const browser = browsers.get(pack) ?? new Compendium({ id, pack, window: { title: pack.title } });
  browsers.set(pack, browser);
  return browser.render({ force: true });
}

export class CompendiumDirectory extends Panel {
  override async _renderHTML(): Promise<HTMLElement[]> {
    const rowOf = (pack: CompendiumCollection): HTMLElement =>
      el(
        "li.directory-item",
        { "data-pack": pack.collection },
        button(pack.title, () => openPack(pack), { class: "entry-name" }),
      );
    return [el("ol.directory-list", {}, ...packs.filter((pack) => pack.visible).map(rowOf))];
  }
}
