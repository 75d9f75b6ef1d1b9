// Every client's half of a write: apply what the server sent, then tell whoever listens.
import { applyChanges, type Data } from "../../shared/objects";
import type { Change, Operation } from "../../shared/protocol";
import { applyOperation, placeOf } from "../../shared/sources";
import { configOf } from "../config";
import { Hooks } from "../hooks";
import type { Document } from "./document";
import type { Scene } from "./scene";
import { childOf, worldDocument } from "./uuid";
import { observers, worldCollection } from "./world";

/** A stored document that is no longer valid is reported and left out, as it is in Foundry. */
export function addToWorld(documentName: string, source: Data): Document | undefined {
  try {
    const document = new (configOf(documentName).documentClass)(source);
    worldCollection(documentName).set(document.id, document);
    return document;
  } catch (error) {
    console.error(`${documentName} [${source._id}] could not be loaded:`, error);
    return undefined;
  }
}

function applyToWorld({ action, documentName, entries }: Operation): (Document | undefined)[] {
  const collection = worldCollection(documentName);
  return entries.map((entry) => {
    if (action === "create") return addToWorld(documentName, entry);
    const document = collection.get(entry._id);
    if (action === "delete") collection.delete(String(entry._id));
    else if (document) {
      applyChanges(document._source, entry);
      document._initialize();
    }
    return document;
  });
}

function applyToParent(parentUuid: string, operation: Operation): (Document | undefined)[] {
  const { action, documentName, entries } = operation;
  const parent = worldDocument(parentUuid);
  if (!parent) return [];
  const children = (): (Document | undefined)[] => entries.map(({ _id }) => childOf(parent, documentName, String(_id)));
  const before = children();
  const place = placeOf((name, id) => worldCollection(name).get(id)?._source, parentUuid, documentName);
  applyOperation(place, operation);
  worldDocument(parentUuid.split(".", 2).join("."))?._initialize();
  return action === "delete" ? before : children();
}

/** Unlinked tokens inherit whatever they have not changed for themselves. */
function refreshTokensOf(actorId: string): void {
  for (const scene of worldCollection<Scene>("Scene")) {
    const tokens = scene.tokens.filter((token) => !token.actorLink && token.actorId === actorId);
    if (tokens.length > 0) scene._initialize();
    for (const token of tokens) token.actor?.render();
  }
}

function announce(document: Document, entry: Data, { operation, userId }: Change): void {
  const { action, documentName, parentUuid } = operation;
  const options = { ...operation.options, parent: document.parent };
  if (action === "create") document._onCreate(entry, options, userId);
  else if (action === "update") document._onUpdate(entry, options, userId);
  else document._onDelete(options, userId);
  for (const observe of observers) observe({ action, document, changes: entry });

  if (action === "delete") for (const app of Object.values(document.apps)) void app.close();
  if (action === "update" && operation.options.render !== false) {
    document.render(false, { renderContext: `update${documentName}`, renderData: entry });
  }
  if (!parentUuid && documentName === "Actor") refreshTokensOf(document.id);
  Hooks.callAll(action + documentName, document, ...(action === "update" ? [entry] : []), options, userId);
}

/** A change to a document that this tab missed while disconnected is skipped. */
export function applyChange(change: Change): Document[] {
  const { operation } = change;
  const { parentUuid, entries, action, documentName, options } = operation;
  const documents = parentUuid ? applyToParent(parentUuid, operation) : applyToWorld(operation);
  for (const [index, document] of documents.entries()) {
    try {
      if (document) announce(document, entries[index] ?? {}, change);
    } catch (error) {
      console.error(error);
    }
  }
  const parent = parentUuid ? worldDocument(parentUuid) : undefined;
  if (options.render !== false) parent?.render(false, { renderContext: action + documentName, renderData: entries });
  if (parent?.documentName === "Actor" && !parent.parent) refreshTokensOf(parent.id);
  return documents.filter((document) => document !== undefined);
}
