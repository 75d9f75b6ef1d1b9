import { existsSync } from "node:fs";
import { cp, mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Data } from "../shared/objects";
import type { Generation, Manifest } from "../shared/protocol";

export interface SystemPackage {
  folder: string;
  manifest: Manifest;
  /** Document sources by pack name. */
  packs: Record<string, Data[]>;
}

/** Reads a built system from its manifest. */
export async function loadSystem(folder: string): Promise<SystemPackage> {
  const file = join(folder, "system.json");
  if (!existsSync(file)) throw new Error(`There is no system.json in ${folder}. Name the folder of a built system.`);
  const manifest: Manifest = JSON.parse(await readFile(file, "utf8"));
  for (const key of ["id", "title", "version"] as const) {
    if (!manifest[key]) throw new Error(`${file} has no "${key}".`);
  }
  const missing = declaredPaths(manifest).find((path) => !existsSync(join(folder, path)));
  if (missing) throw new Error(`${file} names ${missing}, which does not exist.`);
  const packs: SystemPackage["packs"] = {};
  for (const { name, path } of manifest.packs ?? []) packs[name] = await readPack(join(folder, path));
  return { folder, manifest, packs };
}

export function checkCompatibility({ title, compatibility }: Manifest, generation: Generation): void {
  const { minimum = "0", maximum = "99" } = compatibility ?? {};
  if (generation < parseInt(minimum) || generation > parseInt(maximum)) {
    throw new Error(`${title} does not declare itself compatible with generation ${generation}.`);
  }
}

function declaredPaths({ esmodules = [], styles = [], languages = [], packs = [] }: Manifest): string[] {
  const sheets = styles.map((style) => (typeof style === "string" ? style : style.src));
  return [...esmodules, ...sheets, ...[...languages, ...packs].map(({ path }) => path)];
}

/** Works on a copy, because LevelDB locks and rewrites whatever it opens. */
async function readPack(path: string): Promise<Data[]> {
  const { extractPack } = await import("@foundryvtt/foundryvtt-cli");
  const scratch = await mkdtemp(join(tmpdir(), "host-pack-"));
  const [copy, sources] = [join(scratch, "pack"), join(scratch, "sources")];
  try {
    await cp(path, copy, { recursive: true });
    await extractPack(copy, sources);
    const texts = await Promise.all((await readdir(sources)).map((name) => readFile(join(sources, name), "utf8")));
    return texts
      .filter((text) => !JSON.parse(text)._key.startsWith("!folders!"))
      .map((text) => JSON.parse(text, (key, value) => (key === "_key" ? undefined : value)));
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
