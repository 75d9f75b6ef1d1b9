import type { Data } from "../shared/objects";
import { COLLECTIONS, type Operation, type WorldData } from "../shared/protocol";
import { applyOperation, placeOf, type Place } from "../shared/sources";
import { mayWrite } from "./permissions";

/** The world's documents, and the checks that Foundry's server makes before it writes. */
export class World {
  readonly data: WorldData;

  constructor(data: WorldData) {
    this.data = Object.fromEntries(Object.keys(COLLECTIONS).map((name) => [name, structuredClone(data[name] ?? [])]));
  }

  get users(): Data[] {
    return this.data.User ?? [];
  }

  find = (documentName: string, id: string): Data | undefined =>
    this.data[documentName]?.find((source) => source._id === id);

  /** Applies the whole operation, or throws and applies none of it. */
  write(userId: string, operation: Operation): void {
    const user = this.find("User", userId);
    if (!user) throw new Error(`User ${userId} does not exist.`);
    const { action, documentName, entries } = operation;
    const place = this.#placeOf(operation);
    for (const [index, entry] of entries.entries()) {
      const label = `${documentName} [${entry._id}]`;
      const isSame = (source: Data): boolean => source._id === entry._id;
      const exists = place.list.some(isSame);
      if (!/^[a-zA-Z0-9]{16}$/.test(String(entry._id)))
        throw new Error(`${label} needs an id of 16 letters or digits.`);
      if (action === "create" && (exists || entries.findIndex(isSame) < index)) {
        throw new Error(`${label} already exists.`);
      }
      if (action !== "create" && !exists) throw new Error(`${label} does not exist.`);
      if (!mayWrite(user, operation, place, entry)) {
        throw new Error(`User ${user.name} lacks permission to ${action} ${label}.`);
      }
    }
    applyOperation(place, operation);
  }

  #placeOf({ parentUuid, documentName }: Operation): Place {
    if (parentUuid) return placeOf(this.find, parentUuid, documentName);
    const list = this.data[documentName];
    if (!list) throw new Error(`The world has no collection of ${documentName} documents.`);
    return { list, ancestors: [] };
  }
}
