import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import type { Figure } from "./bench/figures";
import { oddsGrowth } from "./bench/odds";
import { bigWorld, latency, longConflict } from "./bench/play";
import { gzipKiB } from "./bench/size";
import { launchOptions } from "./browser";
import { buildSystem } from "./build/system";
import { runTool } from "./cli";
import { loadSystem } from "./host/server/package";
import { DIST } from "./paths";

const TARGETS = {
  latencyRatio: 1.5,
  writesPerMove: 2.2,
  lateMoveRatio: 1.3,
  bigWorldRatio: 1.3,
  oddsGrowth: 15,
  gzipKiB: 100,
};

async function measure(): Promise<Record<keyof typeof TARGETS, Figure>> {
  await buildSystem();
  const system = await loadSystem(DIST);
  const odds = oddsGrowth();
  const browser = await chromium.launch(launchOptions());
  try {
    const latencyRatio = await latency(browser, system);
    const { writes, late } = await longConflict(browser, system);
    const bigWorldRatio = await bigWorld(browser, system);
    return {
      latencyRatio,
      writesPerMove: writes,
      lateMoveRatio: late,
      bigWorldRatio,
      oddsGrowth: odds,
      gzipKiB: gzipKiB(DIST),
    };
  } finally {
    await browser.close();
  }
}

await runTool(async () => {
  const { values } = parseArgs({ options: { json: { type: "boolean" } } });
  const targets: Record<string, number> = TARGETS;
  const figures = Object.entries(await measure()).map(([key, { value, detail }]) => ({
    key,
    value: Number(value.toFixed(2)),
    detail,
  }));
  if (values.json)
    return console.log(JSON.stringify(Object.fromEntries(figures.map(({ key, value }) => [key, value]))));
  for (const { key, value, detail } of figures) {
    const verdict = `${value <= (targets[key] ?? 0) ? "within" : "OVER"} ${targets[key]}`;
    console.log(`${key.padEnd(15)}${String(value).padEnd(8)}${verdict.padEnd(13)}${detail}`);
  }
});
