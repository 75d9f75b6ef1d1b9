import { getProperty, setProperty, type Data } from "../../shared/objects";
import { ROLES } from "../../shared/ownership";
import type { PackEntry } from "../../shared/protocol";
import { boot } from "../boot";
import { configOf } from "../config";
import { Collection } from "../data/collection";
import { allowOptions } from "../members";
import { openPack } from "../ui/compendium";
import type { Document } from "./document";
import { currentUser } from "./world";

export const packs = new Collection<CompendiumCollection>();

export class CompendiumCollection {
  readonly #entry: PackEntry;
  readonly #index = new Collection<Data>();
  readonly #documents = new Map<unknown, Document>();
  #sources?: Promise<Data[]>;

  constructor(entry: PackEntry) {
    this.#entry = entry;
    for (const row of boot.packIndexes[entry.name] ?? []) {
      this.#index.set(String(row._id), { ...row, uuid: `Compendium.${this.collection}.${entry.type}.${row._id}` });
    }
  }

  get collection(): string {
    return `${boot.manifest.id}.${this.#entry.name}`;
  }
  get metadata(): Data {
    return { ...this.#entry, id: this.collection, packageName: boot.manifest.id, packageType: "system" };
  }
  get documentName(): string {
    return this.#entry.type;
  }
  get title(): string {
    return this.#entry.label;
  }
  get locked(): boolean {
    return true;
  }
  get index(): Collection<Data> {
    return this.#index;
  }
  get visible(): boolean {
    const { ownership = { PLAYER: "OBSERVER" } } = this.#entry;
    return Object.entries(ownership).some(
      ([role, level]) => currentUser().hasRole(role as keyof typeof ROLES) && ["OBSERVER", "OWNER"].includes(level),
    );
  }

  render(force = false): void {
    if (force) void openPack(this);
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    for (const source of await this.#load()) {
      for (const path of fields) setProperty(this.#index.get(source._id) ?? {}, path, getProperty(source, path));
    }
    return this.#index;
  }
  async getDocument(id: string): Promise<Document | undefined> {
    return (await this.getDocuments({ _id: id }))[0];
  }
  async getDocuments(query: { _id?: string; type?: string; name?: string } = {}): Promise<Document[]> {
    allowOptions("getDocuments", query, ["_id", "type", "name"]);
    const { documentClass } = configOf(this.documentName);
    return (await this.#load())
      .filter((source) => Object.entries(query).every(([key, value]) => source[key] === value))
      .map((source) => {
        const document = this.#documents.get(source._id) ?? new documentClass(source, { pack: this.collection });
        this.#documents.set(source._id, document);
        return document;
      });
  }

  #load(): Promise<Data[]> {
    return (this.#sources ??= fetch(`/host/packs/${this.#entry.name}`).then((response) => response.json()));
  }
}
