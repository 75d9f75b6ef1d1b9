import { readdirSync } from "node:fs";
import { defineConfig } from "vite";

const templates = readdirSync(new URL("templates", import.meta.url), { recursive: true, encoding: "utf8" });
const partials = templates.map((path) => path.replaceAll("\\", "/")).filter((path) => /\/_[^/]+\.hbs$/.test(path));

export default defineConfig({
  define: { __PARTIALS__: JSON.stringify(partials) },
  publicDir: false,
  logLevel: "warn",
  build: {
    sourcemap: true,
    license: { fileName: "THIRD-PARTY.md" },
    lib: { entry: "src/main.ts", formats: ["es"], fileName: "take-a-stand", cssFileName: "take-a-stand" },
    // Foundry stores a sheet's class name in the world, so names must survive minifying.
    rolldownOptions: { output: { minify: true, keepNames: true } },
  },
});
