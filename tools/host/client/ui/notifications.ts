import type { Data } from "../../shared/objects";
import { el, parseHTML } from "../dom";
import { i18n } from "../i18n";
import { allowOptions } from "../members";
import DOMPurify from "dompurify";

interface Options {
  localize?: boolean;
  format?: Data;
  permanent?: boolean;
  console?: boolean;
}

const LIFETIME_MS = 5000;

export const toasts = el("ol", { id: "notifications", "aria-live": "polite" });

/** The message is HTML, so names in it must be escaped. Like Foundry, this also logs it unless told not to. */
function notify(message: string, type: "info" | "success" | "warning" | "error" = "info", options: Options = {}): void {
  allowOptions("ui.notifications", options, ["localize", "format", "permanent", "console"]);
  const { format, localize, permanent } = options;
  const html = format ? i18n.format(message, format) : localize ? i18n.localize(message) : String(message);
  const toast = toasts.appendChild(el(`li.notification.${type}`, {}, el("p", {}, parseHTML(DOMPurify.sanitize(html)))));
  toast.addEventListener("click", () => toast.remove());
  if (!permanent) setTimeout(() => toast.remove(), LIFETIME_MS);
  if (options.console !== false) console[type === "error" ? "error" : type === "warning" ? "warn" : "info"](html);
}

export const notifications = {
  info: (message: string, options?: Options): void => notify(message, "info", options),
  success: (message: string, options?: Options): void => notify(message, "success", options),
  warn: (message: string, options?: Options): void => notify(message, "warning", options),
  error: (message: string, options?: Options): void => notify(message, "error", options),
};

export function reportError(error: unknown): void {
  notify(el("p", {}, error instanceof Error ? error.message : String(error)).innerHTML, "error", { console: false });
  console.error(error);
}
