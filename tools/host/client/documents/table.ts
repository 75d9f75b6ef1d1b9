import type { Data } from "../../shared/objects";
import { configOf, MODES } from "../config";
import type { Collection } from "../data/collection";
import { ArrayField, BooleanField, NumberField, StringField } from "../data/fields";
import { Roll } from "../dice";
import { el } from "../dom";
import { allowOptions } from "../members";
import { settings } from "../settings";
import { Document, nameOf } from "./document";
import { SanitizedField } from "./journal";
import { baseFields, EmbeddedField, image, listedFields, text, whole, type Schema } from "./schema";

interface Draw {
  roll: Roll;
  results: TableResult[];
}

export class TableResult extends Document {
  static override documentName = "TableResult";
  declare range: [number, number];
  declare description: string;

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      type: new StringField({ initial: "text", choices: ["text", "document"] }),
      name: text(),
      description: new SanitizedField(),
      img: image(),
      documentUuid: new StringField({ nullable: true }),
      weight: whole(1),
      range: new ArrayField(new NumberField({ integer: true }), { min: 2, max: 2 }),
      drawn: new BooleanField(),
    };
  }
}

export class RollTable extends Document {
  static override documentName = "RollTable";
  declare formula: string;
  declare description: string;
  declare results: Collection<TableResult>;

  static override defineSchema(): Schema {
    return {
      ...listedFields(),
      img: image("icons/svg/d20-grey.svg"),
      description: new SanitizedField(),
      formula: text(),
      replacement: new BooleanField({ initial: true }),
      displayRoll: new BooleanField({ initial: true }),
      results: new EmbeddedField("TableResult"),
    };
  }

  getResultsForRoll(total: number): TableResult[] {
    return this.results.filter(({ range: [low, high] }) => low <= total && total <= high);
  }

  async roll(options: Data = {}): Promise<Draw> {
    allowOptions("RollTable#roll", options, []);
    const roll = await new Roll(this.formula).evaluate({ allowInteractive: false });
    return { roll, results: this.getResultsForRoll(roll.total ?? 0) };
  }

  async draw(options: { displayChat?: boolean } = {}): Promise<Draw> {
    allowOptions("RollTable#draw", options, ["displayChat"]);
    const draw = await this.roll();
    if (options.displayChat === false) return draw;
    const rows = draw.results.map(
      (result) => el("p", {}, el("strong", {}, nameOf(result))).outerHTML + result.description,
    );
    const content = `<div class="table-draw">${await draw.roll.render()}${rows.join("")}</div>`;
    await configOf("ChatMessage").documentClass.create(
      { flavor: el("span", {}, `Drawn from ${nameOf(this)}`).innerHTML, content, rolls: [draw.roll] },
      { [MODES.setting]: settings.get("core", MODES.setting) },
    );
    return draw;
  }
}
