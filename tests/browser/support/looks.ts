import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test, type Locator, type Page } from "@playwright/test";
import { ROOT } from "../../../tools/paths";
import { FILLER } from "./pseudo-language";
import { setTheme, type Theme } from "./seat";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/** Runs in the page. Animations are finished first, since a colour in mid-change has no contrast to speak of. */
async function violationsIn(element: Element, coloursOnly: boolean): Promise<string[]> {
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  }
  // The page's landmarks are Foundry's business.
  const scope = coloursOnly
    ? { runOnly: ["color-contrast", "link-in-text-block"] }
    : { rules: { region: { enabled: false } } };
  const { violations } = await axe.run(element, { resultTypes: ["violations"], ...scope });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
}

/** Runs axe-core on one element in both themes, and leaves the theme as it was. */
export async function expectAccessible(locator: Locator): Promise<void> {
  const page = locator.page();
  await expect(locator).toBeVisible();
  // It is slow, and the markup is the same in both generations.
  if (test.info().project.name === "v13" && process.env.ALL_AS_V13 !== "1") return;
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(`${readFileSync(AXE, "utf8")};0`);
  const isDark = await page.evaluate(() => document.body.classList.contains("theme-dark"));
  const themes: Theme[] = isDark ? ["light", "dark"] : ["dark", "light"];
  for (const theme of themes) {
    await setTheme(page, theme);
    // A theme changes nothing but colours.
    expect(await locator.evaluate(violationsIn, theme === themes[0]), `axe-core in the ${theme} theme`).toEqual([]);
  }
}

/** Runs in the page. Text must lie within its own box and each one around it, up to one that scrolls that way. */
function misfitsIn(root: Element, filler: string): string[] {
  const SLACK = 1.5;
  const misfits: string[] = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = new Map<Text, string>();
  while (walker.nextNode()) texts.set(walker.currentNode as Text, walker.currentNode.textContent);
  const worded = [...texts].filter(([node, text]) => /\p{L}{2}/u.test(text) && !node.parentElement.closest("textarea"));
  for (const [node, text] of worded) node.data += "".padEnd(Math.ceil(text.trim().length * 0.4), filler);

  const range = document.createRange();
  for (const node of texts.keys()) {
    const { parentElement: parent, textContent } = node;
    if (!textContent?.trim() || !parent?.checkVisibility() || parent.closest("textarea, select, svg, .window-header"))
      continue;
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    let [scrollsDown, fault] = [false, ""];
    for (let box: Element | null = parent; box && root.contains(box); box = box.parentElement) {
      const { display, overflowY, position, fontSize } = getComputedStyle(box);
      if (display === "inline" || display === "contents") continue;
      const edge = box.getBoundingClientRect();
      // Text for screen readers alone is clipped on purpose.
      if (edge.width <= 1 && edge.height <= 1) fault = "";
      if (edge.width <= 1 && edge.height <= 1) break;
      scrollsDown ||= overflowY === "auto" || overflowY === "scroll";
      // A line's glyph box may be taller than a tight line height.
      const leading = parseFloat(fontSize) / 2;
      const isOutside = text.left < edge.left - SLACK || text.right > edge.right + SLACK;
      const isBelow = !scrollsDown && (text.bottom > edge.bottom + leading || text.top < edge.top - leading);
      if (isOutside || isBelow)
        fault ||= `"${textContent.trim()}" does not fit in <${box.localName} class="${box.className}">`;
      if (position === "absolute" || position === "fixed") break;
    }
    if (fault) misfits.push(fault);
  }
  for (const [node, text] of worded) node.data = text;
  return misfits;
}

/** Fails on text that is clipped, spills out of its box, or needs sideways scrolling, as it is or 40% longer. */
export async function expectFits(locator: Locator): Promise<void> {
  await expect(locator).toBeVisible();
  await locator.page().evaluate(async () => void (await document.fonts.ready));
  expect(await locator.evaluate(misfitsIn, ""), "text that does not fit").toEqual([]);
  expect(await locator.evaluate(misfitsIn, FILLER), "longer text that does not fit").toEqual([]);
}

/** Writes docs/images/NAME.png, but only when PICTURES=1. */
export async function picture(subject: Locator | Page, name: string): Promise<void> {
  if (process.env.PICTURES !== "1") return;
  const style = "#notifications { display: none }";
  await subject.screenshot({ path: join(ROOT, "docs/images", `${name}.png`), animations: "disabled", style });
}
