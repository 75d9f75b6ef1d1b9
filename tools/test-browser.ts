// npm run test:browser -- [NAME ...] [Playwright's flags]
import { spawnSync } from "node:child_process";
import { launchOptions, PLAYWRIGHT_CLI } from "./browser";
import { buildSystem } from "./build/system";
import { fromUser, ROOT } from "./paths";

const given = process.argv.slice(2);
const onFoundry = given.includes("--foundry");
const env = { ...process.env };

if (onFoundry && !env.FOUNDRY_URL) {
  console.error(
    "Set FOUNDRY_URL to a running Foundry of your own, such as http://localhost:30000.\n" +
      'The tests WIPE its world, so the world must have "scratch" in its title. See docs/test-host.md.',
  );
  process.exit(2);
}

if (onFoundry) console.error(`These tests wipe the world at ${env.FOUNDRY_URL}, if "scratch" is in its title.`);
else {
  delete env.FOUNDRY_URL;
  if (env.SYSTEM_DIR) env.SYSTEM_DIR = fromUser(env.SYSTEM_DIR);
  else await buildSystem();
}
env.CHROME_PATH = launchOptions().executablePath;

// Playwright matches a name against a file's whole path, and the checkout's own may well contain "stand".
const args = given.filter((arg) => arg !== "--foundry");
const firstFlag = args.findIndex((arg) => arg.startsWith("-"));
const isName = (arg: string, index: number): boolean => (firstFlag < 0 || index < firstFlag) && /^[\w.-]+$/.test(arg);
const filters = args.map((arg, index) => (isName(arg, index) ? `${arg}[^/\\\\]*$` : arg));

const { status } = spawnSync(process.execPath, [PLAYWRIGHT_CLI, "test", ...filters], {
  cwd: ROOT,
  stdio: "inherit",
  env,
});
process.exit(status ?? 1);
