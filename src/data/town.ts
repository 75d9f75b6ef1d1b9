import { RUNGS } from "../rules/campaign/ladder";

const { ArrayField, NumberField, SchemaField, StringField } = foundry.data.fields;

const text = () => new StringField({ required: true, initial: "" });
const rung = () => new SchemaField({ wrong: text(), shows: text() });

const townSchema = () => ({
  format: new NumberField({ required: true, nullable: false, integer: true, min: 1, initial: 1 }),
  /** What anyone riding in can see. Everything else is for the GM. */
  description: text(),
  ladder: new SchemaField({ pride: rung(), sin: rung(), doctrine: rung(), priesthood: rung(), hate: rung() }),
  /** The worst rung that the characters have found out. */
  found: new StringField({ required: true, nullable: true, choices: [...RUNGS], initial: null }),
  /** `actorId` names the world's NPC, for those who have a sheet. */
  people: new ArrayField(new SchemaField({ name: text(), who: text(), wants: text(), actorId: text() })),
  demonsWant: text(),
  ifNobodyComes: text(),
  notes: text(),
});

export class TownData extends foundry.abstract.TypeDataModel<ReturnType<typeof townSchema>, Actor.Implementation> {
  static override defineSchema(): ReturnType<typeof townSchema> {
    return townSchema();
  }
}
