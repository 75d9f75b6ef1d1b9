import { isRefusal, type Refusal } from "../../rules/outcome";
import { LINE_END } from "../../rules/sheet-text/lines";
import { readSheetText, type Reading } from "../../rules/sheet-text/read";
import type { Row, Section } from "../../rules/sheet-text/sheet";
import { standTraits } from "../../store/settings";

export interface PasteDraft {
  text: string;
  /** The sections she chose, by each row's key, so that they outlast edits to other lines. */
  moves: Record<string, Section>;
  replace: boolean;
  /** How many rows are drawn. A huge text would otherwise freeze the window. */
  shown: number;
}

export interface KeyedRow extends Row {
  key: string;
  /** She chose a section that the row cannot be read as. */
  misfit?: Section | undefined;
}

export interface Preview extends Reading {
  rows: KeyedRow[];
}

let last: { asked: string; preview: Preview | Refusal } | undefined;

/** The draft as read. Every change in the world redraws the window, so the latest reading is kept. */
export function previewOf({ text, moves }: PasteDraft): Preview | Refusal {
  const asked = JSON.stringify([text, moves, standTraits()]);
  if (last?.asked !== asked) last = { asked, preview: read(text, moves) };
  return last.preview;
}

function read(text: string, chosen: PasteDraft["moves"]): Preview | Refusal {
  const options = { standTraits: standTraits() };
  const first = readSheetText(text, options);
  if (isRefusal(first)) return first;
  const seen = new Map<string, number>();
  const keys = first.rows.map(({ raw }) => `${seen.set(raw, (seen.get(raw) ?? 0) + 1).get(raw)} ${raw}`);
  const moves = new Map(keys.flatMap((key, index) => (chosen[key] ? [[index, chosen[key]] as const] : [])));
  const reading = moves.size > 0 ? readSheetText(text, { ...options, moves }) : first;
  if (isRefusal(reading)) return reading;
  const rows = reading.rows.map((row, index) => {
    const wanted = moves.get(index);
    return { ...row, key: keys[index] ?? "", misfit: wanted === row.section ? undefined : wanted };
  });
  return { ...reading, rows };
}

/** The text from the second character on, or "" if there is none. */
export function otherCharacterIn(text: string, { rows }: Preview): string {
  const others = rows.slice(rows.findLastIndex(({ section }) => section !== "other") + 1);
  const lines = text.split(LINE_END);
  const from = others[0]?.line;
  if (!from) return "";
  const sharesLine = rows.at(-others.length - 1)?.line === from;
  return (sharesLine ? others.map(({ raw }) => raw) : lines.slice(from - 1)).join("\n");
}
