import { cp, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "vite";
import { DIST, ROOT } from "../paths";
import { buildPacks } from "./packs/build";

/** Foundry fetches these at run time. template.json is left out: v14 warns of it. */
const COPIED = ["system.json", "templates", "assets", "LICENSE", "CREDITS.md"];

/** Builds the system into dist/. */
export async function buildSystem(): Promise<void> {
  await build({ root: ROOT });
  for (const path of COPIED) await cp(join(ROOT, path), join(DIST, path), { recursive: true });
  await mergeLanguage();
  await buildPacks(DIST);
}

async function mergeLanguage(): Promise<void> {
  const language = { TAS: {} };
  for (const file of await readdir(join(ROOT, "lang/parts"))) {
    const { TAS, ...rest } = JSON.parse(await readFile(join(ROOT, "lang/parts", file), "utf8"));
    Object.assign(language, rest);
    Object.assign(language.TAS, TAS);
  }
  await mkdir(join(DIST, "lang"), { recursive: true });
  await writeFile(join(DIST, "lang/en.json"), JSON.stringify(language, null, 2));
}
