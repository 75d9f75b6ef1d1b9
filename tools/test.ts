import { exec, spawnSync } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runTool } from "./cli";
import { DIST, ROOT } from "./paths";
import { archive, unpack } from "./release/archive";

/** Runs commands in turn. Each one's output comes whole when it ends, so that two lanes do not mix theirs. */
async function lane(...commands: string[]): Promise<void> {
  for (const command of commands) {
    const failed = await new Promise((resolve) => {
      exec(command, { cwd: ROOT, maxBuffer: Infinity }, (error, stdout, stderr) => {
        console.log(`\n> ${command}\n${stdout}${stderr}`.trimEnd());
        resolve(error);
      });
    });
    if (failed) throw new Error(`Failed: ${command}`);
  }
}

await runTool(async () => {
  const lanes = await Promise.allSettled([
    lane("npm run -s build", "npm run -s test:unit"),
    lane("npx prettier --check .", "npm run -s lint", "npm run -s typecheck"),
  ]);
  for (const result of lanes) if (result.status === "rejected") throw result.reason;

  // The browser tests play what users install: the release's zip, unpacked outside the checkout.
  const installed = await mkdtemp(join(tmpdir(), "take-a-stand-"));
  try {
    await unpack((await archive(DIST, {})).zip, installed);
    const env = { ...process.env, SYSTEM_DIR: installed };
    const { status } = spawnSync("npm run -s test:browser", { cwd: ROOT, stdio: "inherit", shell: true, env });
    if (status !== 0) throw new Error("The browser tests failed.");
  } finally {
    await rm(installed, { recursive: true });
  }
});
