import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { format, resolveConfig } from "prettier";
import { templateFromModels } from "./build/template";
import { ROOT } from "./paths";

const filepath = join(ROOT, "template.json");
const json = JSON.stringify(await templateFromModels(), null, 2);
await writeFile(filepath, await format(json, { ...(await resolveConfig(filepath)), filepath }));
