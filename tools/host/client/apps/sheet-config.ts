import type { Document } from "../documents/document";
import { allowOptions } from "../members";
import type { ApplicationV2 } from "./application";

interface Registration {
  documentName: string;
  Sheet: typeof ApplicationV2;
  types?: string[];
  makeDefault?: boolean;
}

const registrations: Registration[] = [];
const sheets = new WeakMap<Document, ApplicationV2>();

export const DocumentSheetConfig = {
  registerSheet({ documentName }: typeof Document, _scope: string, Sheet: typeof ApplicationV2, options = {}): void {
    allowOptions("registerSheet", options, ["types", "makeDefault", "label"]);
    registrations.push({ documentName, Sheet, ...options });
  },
};

export function sheetOf(document: Document): ApplicationV2 {
  const known = sheets.get(document);
  if (known) return known;
  const type = String(document._source.type);
  const fitting = registrations.filter(
    ({ documentName, types }) => documentName === document.documentName && (types?.includes(type) ?? true),
  );
  const chosen = fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1);
  if (!chosen) throw new Error(`No sheet is registered for ${document.documentName} of type ${type}.`);
  const sheet = new chosen.Sheet({ document });
  sheets.set(document, sheet);
  return sheet;
}
