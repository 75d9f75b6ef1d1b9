import { spawnSync } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSystem } from "./build/system";
import { runTool } from "./cli";
import { DIST, ROOT } from "./paths";
import { archive, unpack } from "./release/archive";

function run(command: string, env: Record<string, string> = {}): void {
  console.log(`\n> ${command}`);
  const { status } = spawnSync(command, { cwd: ROOT, stdio: "inherit", shell: true, env: { ...process.env, ...env } });
  if (status !== 0) throw new Error(`Failed: ${command}`);
}

await runTool(async () => {
  run("npx prettier --check .");
  run("npm run -s lint");
  run("npm run -s typecheck");
  await buildSystem();
  run("npm run -s test:unit");

  // The browser tests play what users install: the release's zip, unpacked outside the checkout.
  const installed = await mkdtemp(join(tmpdir(), "take-a-stand-"));
  try {
    await unpack((await archive(DIST, {})).zip, installed);
    run("npm run -s test:browser", { SYSTEM_DIR: installed });
  } finally {
    await rm(installed, { recursive: true });
  }
});
