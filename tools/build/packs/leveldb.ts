import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import type { PackDocument } from "./documents";

/** Foundry's CLI works between a database and a folder with one file for each document. */
async function inScratchFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), "take-a-stand-pack-"));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export async function writePack(path: string, documents: readonly PackDocument[]): Promise<void> {
  await inScratchFolder(async (folder) => {
    await Promise.all(documents.map((entry, index) => writeFile(join(folder, `${index}.json`), JSON.stringify(entry))));
    await compilePack(folder, path);
  });
}

export async function readPack(path: string): Promise<PackDocument[]> {
  return inScratchFolder(async (folder) => {
    await extractPack(path, folder);
    const files = await readdir(folder);
    return Promise.all(files.map(async (file) => JSON.parse(await readFile(join(folder, file), "utf8"))));
  });
}
