import { build } from "esbuild";
import { createRequire } from "node:module";
import { basename, dirname } from "node:path";
import { fileURLToPath } from "node:url";

const require = createRequire(import.meta.url);
const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export const FONT_AWESOME = dirname(require.resolve("@fortawesome/fontawesome-free/package.json"));

let bundled: Promise<Map<string, Uint8Array>> | undefined;

/** The host's own script and style sheet by file name, bundled once in each process. */
export function hostAssets(): Promise<Map<string, Uint8Array>> {
  return (bundled ??= build({
    entryPoints: [
      { in: here("../client/main.ts"), out: "host" },
      { in: here("../styles/host.css"), out: "host" },
    ],
    alias: { handlebars: require.resolve("handlebars/dist/handlebars.min.js") },
    outdir: "host",
    bundle: true,
    format: "esm",
    target: "es2023",
    // Hooks are named after classes.
    keepNames: true,
    write: false,
  }).then(({ outputFiles }) => new Map(outputFiles.map((file) => [basename(file.path), file.contents]))));
}
