import { asData } from "../../shared/objects";
import { DialogV2 } from "../apps/dialog";
import { nameOf, type Document } from "../documents/document";
import { users } from "../documents/world";
import { el } from "../dom";

const LABELS = ["None", "Limited", "Observer", "Owner"];

export async function editOwnership(document: Document): Promise<void> {
  const ownership = asData(document._source.ownership);
  const row = (name: string, label: string): HTMLElement => {
    const options = LABELS.map((text, value) => el("option", { value, selected: ownership[name] === value }, text));
    const asOthers = name !== "default" && el("option", { value: "" }, "Default");
    return el("label", {}, label, el("select", { name, "data-dtype": "Number" }, asOthers, ...options));
  };
  const players = users().filter((user) => !user.isGM);
  const content = el("div", {}, row("default", "All players"), ...players.map((user) => row(user.id, nameOf(user))));
  const answer = await DialogV2.input({ window: { title: "Configure Ownership" }, content });
  if (!answer) return;
  const levels = Object.entries(asData(answer)).filter(([, level]) => level !== null);
  await document.update({ ownership: Object.fromEntries(levels) }, { recursive: false });
}
