import { boot } from "../boot";
import type { Collection } from "../data/collection";
import type { Document } from "./document";
import type { User } from "./user";

/** The world's collections by document name. It is empty until the init hook has run. */
export const collections = new Map<string, Collection<Document>>();

export function worldCollection<T extends Document = Document>(documentName: string): Collection<T> {
  const collection = collections.get(documentName);
  if (!collection) throw new Error(`The world's ${documentName} documents are not there until after the init hook.`);
  return collection as Collection<T>;
}

export const users = (): Collection<User> => worldCollection<User>("User");
export const currentUser = (): User => users().get(boot.userId, { strict: true }) as User;

export interface WorldEvent {
  action: "create" | "update" | "delete";
  document: Document;
  changes: object;
}

/** The host's own interface follows the world through these, so the system cannot come between. */
export const observers = new Set<(event: WorldEvent) => void>();
