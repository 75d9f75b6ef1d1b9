import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Figure } from "./figures";

/** Every script and style sheet of a built system, each gzipped at the default level. */
export function gzipKiB(built: string): Figure {
  const sizes = readdirSync(built, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(m?js|css)$/.test(name))
    .map((name) => ({ name, size: gzipSync(readFileSync(join(built, name))).length / 1024 }));
  return {
    value: sizes.reduce((total, { size }) => total + size, 0),
    detail: sizes.map(({ name, size }) => `${name} ${size.toFixed(1)}`).join(", "),
  };
}
