import { readdirSync } from "node:fs";
import { defineConfig } from "vite";

const templates = readdirSync(new URL("templates", import.meta.url), { recursive: true, encoding: "utf8" });
const partials = templates.map((path) => path.replaceAll("\\", "/")).filter((path) => /\/_[^/]+\.hbs$/.test(path));

// Foundry stores a sheet's class name in the world, so those must survive minifying.
const keepNames = { class: true, function: false };

export default defineConfig({
  define: { __PARTIALS__: JSON.stringify(partials) },
  publicDir: false,
  logLevel: "warn",
  build: {
    sourcemap: true,
    // A second pass, over what Rolldown has minified, saves most of a KiB.
    minify: "terser",
    terserOptions: { keep_classnames: true, compress: { passes: 2 } },
    license: { fileName: "THIRD-PARTY.md" },
    lib: { entry: "src/main.ts", formats: ["es"], fileName: "take-a-stand", cssFileName: "take-a-stand" },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: { comments: false, minify: { compress: { keepNames }, mangle: { keepNames }, codegen: true } },
    },
  },
});
