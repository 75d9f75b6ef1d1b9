import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { ROOT } from "../../paths";

/** The LevelDB collection of each kind of pack, and the field that holds its embedded documents. */
export const PACK_TYPES = {
  Item: { collection: "items", embedded: null },
  Actor: { collection: "actors", embedded: "items" },
  RollTable: { collection: "tables", embedded: "results" },
  JournalEntry: { collection: "journal", embedded: "pages" },
  Macro: { collection: "macros", embedded: null },
} as const;

const PackSchema = v.object({
  name: v.string(),
  path: v.string(),
  type: v.picklist(["Item", "Actor", "RollTable", "JournalEntry", "Macro"]),
});
export type Pack = v.InferOutput<typeof PackSchema>;

const ManifestSchema = v.object({
  id: v.string(),
  version: v.string(),
  compatibility: v.object({ minimum: v.string() }),
  packs: v.array(PackSchema),
});

export const MANIFEST = v.parse(ManifestSchema, JSON.parse(readFileSync(join(ROOT, "system.json"), "utf8")));
