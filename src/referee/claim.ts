import { pause } from "../platform/time";
import { setSetting, setting } from "../store/settings";

/** Long enough for a write that the last referee had already sent to arrive here. */
const HANDOVER_MS = 300;

let tab: string | null = null;

const thisTab = (): string => (tab ??= `${game.user.id}.${foundry.utils.randomID()}`);

/** Foundry picks one GM, but she may have several tabs. The claim says which of them referees. */
export function isReferee(): boolean {
  return game.user.isActiveGM && setting("referee") === thisTab();
}

export function isClaimedByThisUser(): boolean {
  return setting("referee").startsWith(`${game.user.id}.`);
}

export async function claim(): Promise<void> {
  const contested = setting("referee") !== "";
  await setSetting("referee", thisTab());
  if (contested) await pause(HANDOVER_MS);
}

export class LostClaim extends Error {}

/** Called before each write. Whatever is left undone is the new referee's to finish. */
export function checkClaim(): void {
  if (!isReferee()) throw new LostClaim();
}
