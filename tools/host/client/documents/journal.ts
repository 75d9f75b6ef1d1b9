import DOMPurify from "dompurify";
import type { Collection } from "../data/collection";
import { BooleanField, HTMLField, ObjectField, SchemaField, StringField } from "../data/fields";
import { Document } from "./document";
import {
  EmbeddedField,
  ForeignField,
  listedFields,
  namedFields,
  text,
  typedFields,
  whole,
  type Schema,
} from "./schema";

/** Foundry's server rewrites the HTML of core's fields as it stores them. */
export class SanitizedField extends HTMLField {
  protected override cast(value: unknown): string {
    const html = super.cast(value);
    return /[<&]/.test(html) && isWriting ? DOMPurify.sanitize(html) : html;
  }
}

/** Stored HTML is already clean, and cleaning thousands of messages again would slow the page's loading. */
let isWriting = false;

export function sanitizeFromNowOn(): void {
  isWriting = true;
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";
  declare pages: Collection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return { ...listedFields(), pages: new EmbeddedField("JournalEntryPage") };
  }
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";
  declare sort: number;
  declare title: { show: boolean; level: number };
  declare text: { content: string };

  static override defineSchema(): Schema {
    return {
      ...namedFields(),
      ...typedFields("JournalEntryPage", "text"),
      title: new SchemaField({ show: new BooleanField({ initial: true }), level: whole(1) }),
      text: new SchemaField({ content: new SanitizedField(), format: whole(1) }),
      ownership: new ObjectField({ initial: { default: -1 } }),
    };
  }
}

export class Folder extends Document {
  static override documentName = "Folder";

  static override defineSchema(): Schema {
    const choices = ["Actor", "Item", "Scene", "JournalEntry", "RollTable", "Macro"];
    return {
      ...namedFields(),
      type: new StringField({ required: true, choices }),
      description: text(),
      folder: new ForeignField("Folder"),
      sorting: new StringField({ initial: "a", choices: ["a", "m"] }),
      color: new StringField({ nullable: true, initial: null }),
    };
  }
}
