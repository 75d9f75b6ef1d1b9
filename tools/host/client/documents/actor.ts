import { asData, type Data } from "../../shared/objects";
import type { Collection } from "../data/collection";
import { BooleanField, SchemaField } from "../data/fields";
import { Document } from "./document";
import type { TokenDocument } from "./scene";
import { declaredTypes, EmbeddedField, image, listedFields, text, typedFields, whole, type Schema } from "./schema";
import type { User } from "./user";

export class Actor extends Document {
  static override documentName = "Actor";
  static DEFAULT_ICON = "icons/svg/mystery-man.svg";
  declare items: Collection<Item>;

  static override defineSchema(): Schema {
    return {
      ...listedFields(),
      ...typedFields("Actor"),
      img: image(Actor.DEFAULT_ICON),
      items: new EmbeddedField("Item"),
      prototypeToken: new SchemaField({
        name: text(),
        actorLink: new BooleanField(),
        disposition: whole(-1),
        texture: new SchemaField({ src: image(Actor.DEFAULT_ICON) }),
      }),
    };
  }

  /** The prototype token takes the actor's name here, and never again. */
  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    const { name, prototypeToken } = this._source;
    if (!asData(prototypeToken).name) this.updateSource({ prototypeToken: { name } });
    return super._preCreate(data, options, user);
  }

  get isToken(): boolean {
    return this.parent !== null;
  }
  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }
  get itemTypes(): Record<string, Item[]> {
    const ofType = (type: string): Item[] => this.items.filter((item) => item._source.type === type);
    return Object.fromEntries(declaredTypes("Item").map((type) => [type, ofType(type)]));
  }
}

export class Item extends Document {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static override defineSchema(): Schema {
    return { ...listedFields(), ...typedFields("Item"), img: image(Item.DEFAULT_ICON) };
  }

  get actor(): Document | null {
    return this.parent;
  }
}
