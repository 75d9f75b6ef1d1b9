import { conflictRequests } from "./conflict/requests";
import { falloutRequests } from "./fallout/requests";
import { cancel, undo } from "./gm-hand";
import { partyRequests } from "./party/requests";
import { standRequests } from "./stand/requests";

/** Every request that the referee hears, by type. */
export const HANDLERS = { ...conflictRequests, ...falloutRequests, ...standRequests, ...partyRequests, undo, cancel };
