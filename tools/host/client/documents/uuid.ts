import type { Data } from "../../shared/objects";
import type { Document } from "./document";
import { packs } from "./packs";
import type { TokenDocument } from "./scene";
import { collections } from "./world";

export function childOf(parent: Document, documentName: string, id: string): Document | undefined {
  if (parent.documentName === "Token") return (parent as TokenDocument).actor ?? undefined;
  return parent.getEmbeddedCollection(documentName).get(id);
}

function descend(root: Document | undefined, steps: string[]): Document | null {
  const [name, id, ...rest] = steps;
  return root && name && id ? descend(childOf(root, name, id), rest) : (root ?? null);
}

export function worldDocument(uuid: string): Document | null {
  const [name = "", id, ...steps] = uuid.split(".");
  return descend(collections.get(name)?.get(id), steps);
}

export async function fromUuid(uuid: string | null | undefined): Promise<Document | null> {
  if (!uuid?.startsWith("Compendium.")) return worldDocument(uuid ?? "");
  const [, scope, pack, , id = "", ...steps] = uuid.split(".");
  return descend(await packs.get(`${scope}.${pack}`)?.getDocument(id), steps);
}

/** Of a compendium's document this gives only the index entry, since Foundry forgets loaded ones after a while. */
export function fromUuidSync(uuid: string | null | undefined, { strict = true } = {}): Document | Data | null {
  if (!uuid?.startsWith("Compendium.")) return worldDocument(uuid ?? "");
  const [, scope, pack, , id, ...steps] = uuid.split(".");
  if (steps.length === 0) return packs.get(`${scope}.${pack}`)?.index.get(id) ?? null;
  if (strict) throw new Error(`${uuid} is embedded in a compendium's document, and cannot be had synchronously.`);
  return null;
}
