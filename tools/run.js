// Installs the dependencies if they are missing or stale, then runs a TypeScript tool.
// Plain JavaScript, because on a fresh clone nothing can run TypeScript yet.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = new URL("..", import.meta.url);
const packagesOf = (file) => JSON.parse(readFileSync(new URL(file, root), "utf8")).packages;

function isInstalled() {
  const record = "node_modules/.package-lock.json";
  if (!existsSync(new URL(record, root))) return false;
  const installed = packagesOf(record);
  return Object.entries(packagesOf("package-lock.json")).every(
    ([path, wanted]) => path === "" || wanted.optional || installed[path]?.version === wanted.version,
  );
}

if (!isInstalled()) {
  // npm's output goes to standard error, since some tools promise a clean standard output.
  const options = { cwd: fileURLToPath(root), stdio: ["ignore", 2, 2], shell: true };
  const { status } = spawnSync("npm ci --include=dev --no-audit --no-fund", options);
  if (status !== 0) process.exit(status ?? 1);
}

const { register } = await import("tsx/esm/api");
register();
const [tool] = process.argv.splice(2, 1);
await import(pathToFileURL(tool).href);
