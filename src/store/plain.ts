import { inertHtml, t, word } from "../platform/words";
import type { Line } from "../rules/outcome";

/** The record as plain HTML, for chronicles and for a card's content: it reads well without this system. */
export function plainLines(lines: readonly Line[]): string {
  return lines.map(plainLine).join("");
}

function plainLine(line: Line): string {
  const told = inertHtml(word(line));
  const faces = line.dice?.map(({ size, face }) => t("TAS.dice.plain", { size, face })).join(", ");
  const said = line.said ? `<blockquote><p>${inertHtml(line.said)}</p></blockquote>` : "";
  const text =
    line.tone === "headline" ? `<strong>${told}</strong>` : line.tone === "aside" ? `<em>${told}</em>` : told;
  return `<p>${text}${faces ? ` <em>${inertHtml(faces)}</em>` : ""}</p>${said}`;
}
