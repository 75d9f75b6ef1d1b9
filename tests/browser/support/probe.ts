import { join } from "node:path";
import type { Page } from "@playwright/test";
import { ROOT } from "../../../tools/paths";

export const PROBE_SYSTEM = join(ROOT, "tests/fixtures/probe-system");

/** Takes the events that the probe system has noted since the last call. */
export const events = (page: Page): Promise<string[]> => page.evaluate(() => probe.events.splice(0));

/** Waits until the last event noted is this one, and then takes them all. */
export async function eventsUpTo(page: Page, last: string): Promise<string[]> {
  await page.waitForFunction((last) => probe.events.at(-1) === last, last);
  return events(page);
}
