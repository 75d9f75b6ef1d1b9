import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { asList, isData } from "../shared/objects";
import type { WorldData } from "../shared/protocol";

const SAVE_DELAY_MS = 300;

/** Keeps a world in one JSON file, saved shortly after it changes. */
export class WorldFile {
  readonly #path: string;
  #unsaved?: WorldData;

  constructor(folder: string) {
    mkdirSync(folder, { recursive: true });
    this.#path = join(folder, "world.json");
  }

  read(): WorldData | undefined {
    if (!existsSync(this.#path)) return undefined;
    try {
      const world = JSON.parse(readFileSync(this.#path, "utf8"));
      if (!isData(world) || asList(world.User).length === 0) throw new Error("it has no users");
      return world as WorldData;
    } catch (cause) {
      throw new Error(`${this.#path} is not a saved world (${cause}). Mend it or move it away.`, { cause });
    }
  }

  saveSoon(world: WorldData): void {
    if (!this.#unsaved) setTimeout(() => this.flush(), SAVE_DELAY_MS).unref();
    this.#unsaved = world;
  }

  flush(): void {
    if (!this.#unsaved) return;
    // A rename is atomic, so a crash never leaves half a world.
    writeFileSync(`${this.#path}.new`, JSON.stringify(this.#unsaved));
    renameSync(`${this.#path}.new`, this.#path);
    this.#unsaved = undefined;
  }
}
