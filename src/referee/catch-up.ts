/** Foundry does not resend what a tab missed while its connection was down, so the tab must find out for itself. */
import * as v from "valibot";
import { channel } from "../platform/socket";
import { pause } from "../platform/time";
import { readTable } from "../store/table";

const WAIT_MS = 600;

const asked = channel("asked", v.number());
const ahead = channel("ahead", v.number());

const serial = (): number => readTable().table.serial;
let hasReconnected = false;
let isBehind = false;

export function answerStragglers(): void {
  asked.listen((theirs) => theirs < serial() && ahead.emit(serial()));
  // However late it comes. Whoever is ahead heard of her move before she said so, as this tab would have.
  ahead.listen((theirs) => {
    if (!hasReconnected || theirs <= serial()) return;
    isBehind = true;
    // Sheets and cards were missed along with the move, and only a reload fetches them all. Drafts outlast it.
    foundry.utils.debouncedReload();
  });
}

/** Asks the other tabs whether a move was made meanwhile. False if one was, and this tab is about to reload. */
export async function isUpToDate(): Promise<boolean> {
  hasReconnected = true;
  asked.emit(serial());
  await pause(WAIT_MS);
  return !isBehind;
}
