import { defineConfig } from "vite";

export default defineConfig({
  publicDir: false,
  logLevel: "warn",
  build: {
    sourcemap: true,
    lib: { entry: "src/main.ts", formats: ["es"], fileName: "take-a-stand", cssFileName: "take-a-stand" },
    // Foundry stores a sheet's class name in the world, so names must survive minifying.
    rolldownOptions: { output: { minify: true, keepNames: true } },
  },
});
