import type { Data } from "../../shared/objects";
import { ApplicationV2 } from "../apps/application";
import { button, el, setDragData } from "../dom";

/** An application of the host's own, whose `_renderHTML` returns its elements. */
export class Panel extends ApplicationV2 {
  override _replaceHTML(elements: unknown, content: HTMLElement): void {
    content.replaceChildren(...(elements as HTMLElement[]));
  }
}

export const sidebarOptions = (id: string): Data => ({
  id,
  tag: "section",
  window: { frame: false, positioned: false },
});

/** A row that opens a document and can be dragged onto a sheet. */
export function entryRow(
  entry: Data,
  dragData: Data,
  open: () => unknown,
  ...controls: (HTMLElement | false)[]
): HTMLElement {
  const picture =
    Boolean(entry.img) && el("img", { src: String(entry.img), alt: "", loading: "lazy", draggable: "false" });
  const name = button(String(entry.name), open, { class: "entry-name" });
  const row = el(
    "li.directory-item",
    { "data-entry-id": String(entry._id), draggable: "true" },
    picture,
    name,
    ...controls,
  );
  row.addEventListener("dragstart", (event) => setDragData(event, dragData));
  return row;
}

export const byName = (a: Data, b: Data): number => String(a.name).localeCompare(String(b.name));
