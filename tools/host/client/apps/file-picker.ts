import { asData } from "../../shared/objects";
import { currentUser } from "../documents/world";
import { el } from "../dom";
import { allowOptions } from "../members";
import { DialogV2 } from "./dialog";

interface Options {
  type?: string;
  current?: string;
  callback?: (path: string) => unknown;
}

/** Stands in for Foundry's file browser by asking for a path. */
export class FilePicker {
  readonly #options: Options;

  constructor(options: Options = {}) {
    allowOptions("FilePicker", options, ["type", "current", "callback", "position"]);
    this.#options = options;
  }

  static get implementation(): typeof FilePicker {
    return FilePicker;
  }

  /** Resolves once the picker is open, not when a file is chosen. */
  async browse(): Promise<void> {
    if (!currentUser().can("FILES_BROWSE")) throw new Error("This user may not browse files.");
    const { current, callback } = this.#options;
    const content = el("label", {}, "Image path", el("input", { name: "path", value: current })).outerHTML;
    void DialogV2.input({ window: { title: "Image Browser" }, content }).then((answer) => {
      const { path } = asData(answer);
      if (path) callback?.(String(path));
    });
  }
}
