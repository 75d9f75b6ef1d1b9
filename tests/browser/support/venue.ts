import type { Page } from "@playwright/test";
import type { Host } from "../../../tools/host/host";
import type { WorldData } from "../../../tools/host/shared/protocol";

/** Gamemaster and Deputy are GMs. */
export const USERS = ["Gamemaster", "Ada", "Bram", "Cole", "Dara", "Eli", "Fay", "Deputy"];

/** Where the tests are played: on the test host or in a real Foundry, with an empty world and these users. */
export interface Venue {
  logIn(page: Page, user: string): Promise<void>;
  /** These two throw in a real Foundry. */
  host(): Host;
  load(world: WorldData): Promise<void>;
  readonly touched: Iterable<string>;
  close(): Promise<void>;
}
