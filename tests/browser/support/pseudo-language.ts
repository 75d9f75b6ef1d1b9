import type { BrowserContext } from "@playwright/test";

export const FILLER = " lörem ipsüm dolör sit ämet";

/** The text is kept whole at the start, so that locators that match part of it still work. */
export function lengthen(text: string): string {
  const extra = Math.ceil(text.replace(/{\w+}/g, "").length * 0.4);
  return text + "".padEnd(extra, FILLER).replace(/ $/, "ö");
}

export async function usePseudoLanguage(context: BrowserContext): Promise<void> {
  await context.route("**/systems/*/lang/*.json", async (route) => {
    const text = await (await route.fetch()).text();
    await route.fulfill({
      json: JSON.parse(text, (_, value) => (typeof value === "string" ? lengthen(value) : value)),
    });
  });
}
