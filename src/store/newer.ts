import { FORMAT } from "../data/format";
import { notify } from "../platform/words";
import { phrase } from "../rules/outcome";
import { isFromNewerVersion } from "./table";

const isNewer = ({ system }: Actor | Item): boolean => Number(foundry.utils.getProperty(system, "format")) > FORMAT;

/** Foundry drops the fields that a schema does not know, so what a newer version stored must not be written here. */
export function guardNewerData(): void {
  const tell = (permanent: boolean): void => notify(phrase("TAS.referee.newer"), "warn", permanent);
  const veto = (document: Actor | Item): boolean => {
    const newer = isNewer(document) || isFromNewerVersion();
    if (newer) tell(false);
    return !newer;
  };
  Hooks.on("preUpdateActor", veto);
  Hooks.on("preUpdateItem", veto);
  if (isFromNewerVersion()) tell(true);
}
