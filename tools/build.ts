import { buildSystem } from "./build/system";

await buildSystem();
