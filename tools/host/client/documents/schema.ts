// The fields that Foundry's own documents share.
import { asData, asList, randomID, type Data } from "../../shared/objects";
import { boot } from "../boot";
import { configOf } from "../config";
import { Collection } from "../data/collection";
import { DataField, FilePathField, NumberField, ObjectField, StringField } from "../data/fields";
import type { TypeDataModel } from "../data/model";
import type { Document } from "./document";
import { collections } from "./world";

export type Schema = Record<string, DataField>;

export const text = (): DataField => new StringField({ required: true });
export const whole = (initial = 0): DataField => new NumberField({ required: true, integer: true, initial });
export const image = (initial: string | null = null): DataField =>
  new FilePathField({ categories: ["IMAGE"], initial });

export class IdField extends StringField {
  constructor(initial: string | null = null) {
    super({ required: true, nullable: true, initial, validate: (id) => /^[a-zA-Z0-9]{16}$/.test(String(id)) });
  }
  protected override cast(value: unknown): string {
    return String(typeof value === "object" ? Reflect.get(Object(value), "id") : value);
  }
}

/** Stored as an id and shown as the document. */
export class ForeignField extends IdField {
  constructor(
    readonly documentName: string,
    initial?: string,
  ) {
    super(initial);
  }
  override initialize(id: unknown): () => Document | null {
    return () => collections.get(this.documentName)?.get(id) ?? null;
  }
}

export const baseFields = (): Schema => ({ _id: new IdField(), flags: new ObjectField(), _stats: new ObjectField() });
export const namedFields = (): Schema => ({
  ...baseFields(),
  name: new StringField({ required: true, blank: false }),
  sort: whole(),
});
export const listedFields = (): Schema => ({
  ...namedFields(),
  folder: new ForeignField("Folder"),
  ownership: new ObjectField({ initial: { default: 0 } }),
});

export function modelOf(documentName: string, type: unknown): typeof TypeDataModel | undefined {
  return configOf(documentName).dataModels[String(type)];
}

class SystemField extends ObjectField {
  constructor(readonly documentName: string) {
    super();
  }
  override initialize(value: unknown, parent: Document): unknown {
    const Model = modelOf(this.documentName, parent._source.type);
    return Model ? new Model(asData(value), { parent, isSource: true }) : super.initialize(value, parent);
  }
  protected override cast(value: unknown, source: Data): unknown {
    return modelOf(this.documentName, source.type)?.schema.clean(value) ?? asData(value);
  }
  protected override innerFaults(value: unknown, path: string, source: Data): string[] {
    const Model = modelOf(this.documentName, source.type);
    const faults = Model?.schema.faults(value, path) ?? [];
    if (faults.length === 0) Model?.validateJoint(asData(value));
    return faults;
  }
}

export const declaredTypes = (documentName: string): string[] =>
  Object.keys(boot.manifest.documentTypes?.[documentName] ?? {});

/** A sub-type must be one of core's or be declared in the manifest. */
export const typedFields = (documentName: string, coreType?: string): Schema => ({
  type: new StringField({
    required: true,
    initial: coreType,
    choices: [...(coreType ? [coreType] : []), ...declaredTypes(documentName)],
  }),
  system: new SystemField(documentName),
});

export class EmbeddedField extends DataField {
  readonly #collections = new WeakMap<object, Collection<Document>>();

  constructor(readonly documentName: string) {
    super({ required: true, initial: [] });
  }

  /** Keeps the collection and its documents, so that references to them stay good. */
  override initialize(value: unknown, parent: Document): Collection<Document> {
    const collection = this.#collections.get(parent) ?? new Collection<Document>();
    this.#collections.set(parent, collection);
    const sources = asList(value);
    const ids = new Set(sources.map((source) => source._id));
    for (const id of [...collection.keys()]) if (!ids.has(id)) collection.delete(id);
    const { documentClass } = configOf(this.documentName);
    for (const [index, source] of sources.entries()) {
      const known = collection.get(source._id);
      const child = known ?? new documentClass(source, { parent, pack: parent.pack });
      if (child._source !== source && known) child._source = documentClass.sourceFrom(source);
      if (known) child._initialize();
      sources[index] = child._source;
      collection.set(child.id, child);
    }
    return collection;
  }

  protected override cast(value: unknown): Data[] {
    return asList(value).map((source) => ({ ...source, _id: source._id ?? randomID() }));
  }
}
