import { t, word } from "../../platform/words";
import { STATS } from "../../rules/character/terms";
import { writeDice } from "../../rules/dice/notation";
import { isRefusal } from "../../rules/outcome";
import { LIST_SECTIONS, SECTIONS, type Section, type TextSheet } from "../../rules/sheet-text/sheet";
import { previewOf, type KeyedRow, type PasteDraft } from "./preview";

const sectionName = (section: Section): string => t(`TAS.paste.section.${section}`);

export function pasteView(draft: PasteDraft, key: string, actor: Actor | undefined): object {
  const preview = previewOf(draft);
  const common = { key, text: draft.text };
  if (isRefusal(preview)) return { ...common, refusal: draft.text.trim() && word(preview.refusal) };

  const { rows, sheet } = preview;
  const count = (doubt: KeyedRow["doubt"]): number => rows.filter((row) => row.doubt === doubt).length;
  const asked = rows.filter(({ doubt }) => doubt === "question");
  const other = rows.find(({ section }) => section === "other");
  return {
    ...common,
    read: true,
    guesses: count("guess") && t("TAS.paste.guesses", { count: count("guess") }),
    unread: count("unread") && t("TAS.paste.unread", { count: count("unread") }),
    second: other && t("TAS.paste.second", { line: other.line }),
    question: asked[0] && t("TAS.paste.question", { dice: asked.map(({ text }) => text).join(" ") }),
    sections: Object.fromEntries(SECTIONS.map((section) => [section, sectionName(section)])),
    blocks: blocksOf(rows.slice(0, draft.shown)),
    more: rows.length > draft.shown && t("TAS.paste.more", { count: rows.length - draft.shown }),
    sheet: sheetView(sheet, draft.shown),
    onto: actor && t("TAS.paste.onto", { name: actor.name }),
    replace: draft.replace,
  };
}

function blocksOf(rows: KeyedRow[]): object[] {
  const blocks = new Map<number, object[]>();
  for (const [index, { block, raw, text, section, doubt, misfit }] of rows.entries()) {
    const shown = (section !== "notes" && text) || raw;
    const flag = misfit
      ? t("TAS.paste.misfit", { section: sectionName(misfit) })
      : doubt && t(`TAS.paste.doubt.${doubt}`);
    const label = t("TAS.paste.moveLine", { text: (text || raw).slice(0, 80) });
    blocks.set(block, [...(blocks.get(block) ?? []), { index, shown, section, doubt, flag, label }]);
  }
  return [...blocks].map(([block, rows], index) => ({
    block,
    rows,
    label: rows.length > 1 && t("TAS.paste.moveBlock", { number: index + 1 }),
  }));
}

function sheetView(sheet: TextSheet, shown: number): object {
  const { stats, condition, dynamic } = sheet;
  const field = (name: string, value: unknown): [string, unknown] => [t(`TAS.paste.field.${name}`), value];
  const figures: [string, unknown][] = [
    ...STATS.map((stat): [string, unknown] => [t(`TAS.stat.${stat}`), stat in stats ? `${stats[stat]}d6` : "—"]),
    ...sheet.standTraits.map(({ name, dice }): [string, unknown] => [name, dice]),
    field("xp", sheet.xp),
    field("bonus", sheet.bonus),
    field("condition", condition && t(`TAS.condition.${condition}`)),
    field("dynamic", dynamic && t(`TAS.dynamic.${dynamic}.name`)),
    field("background", sheet.background),
  ];
  const lists = LIST_SECTIONS.map((section) => {
    const items = sheet[section].slice(0, shown).map((item) => ({
      ...item,
      dice: writeDice(item.dice),
      marks: (["lost", "last", "kin"] as const).filter((mark) => item[mark]).map((mark) => t(`TAS.paste.mark.${mark}`)),
    }));
    const spare = section === "relationships" && writeDice(sheet.unassigned);
    return { title: sectionName(section), items, spare };
  });
  return {
    name: sheet.name,
    figures: figures.flatMap(([label, value]) => (value === undefined ? [] : { label, value })),
    lists: lists.filter(({ items, spare }) => items.length > 0 || spare),
    notes: sheet.notes,
  };
}
