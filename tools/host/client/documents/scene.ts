import { syntheticSource } from "../../shared/sources";
import { configOf } from "../config";
import type { Collection } from "../data/collection";
import { BooleanField, ObjectField, SchemaField } from "../data/fields";
import { Document } from "./document";
import { baseFields, EmbeddedField, IdField, image, listedFields, text, whole, type Schema } from "./schema";
import type { User } from "./user";
import { worldCollection } from "./world";

export class Scene extends Document {
  static override documentName = "Scene";
  declare tokens: Collection<TokenDocument>;

  static override defineSchema(): Schema {
    return { ...listedFields(), active: new BooleanField(), tokens: new EmbeddedField("Token") };
  }
}

const syntheticActors = new WeakMap<TokenDocument, Document>();

export class TokenDocument extends Document {
  static override documentName = "Token";
  declare actorId: string | null;
  declare actorLink: boolean;

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      name: text(),
      actorId: new IdField(),
      actorLink: new BooleanField(),
      delta: new ObjectField(),
      hidden: new BooleanField(),
      texture: new SchemaField({ src: image("icons/svg/mystery-man.svg") }),
      x: whole(),
      y: whole(),
    };
  }

  get baseActor(): Document | null {
    return worldCollection("Actor").get(this.actorId) ?? null;
  }
  get isLinked(): boolean {
    return this.actorLink;
  }
  /** An unlinked token's actor has the same id as the world's actor, and only its uuid tells them apart. */
  get actor(): Document | null {
    return this.actorLink || !this.baseActor ? this.baseActor : (syntheticActors.get(this) ?? null);
  }

  override getUserLevel(user?: User): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  override prepareEmbeddedDocuments(): void {
    if (this.actorLink || !this.baseActor) return;
    const { documentClass } = configOf("Actor");
    const source = documentClass.sourceFrom(syntheticSource(this.baseActor._source, this._source));
    const actor = syntheticActors.get(this) ?? new documentClass(source, { parent: this });
    syntheticActors.set(this, actor);
    actor._source = source;
    actor._initialize();
    actor.prepareData();
  }
}
