import DOMPurify from "dompurify";
import type { Data } from "../../shared/objects";
import { el, icon, parseHTML } from "../dom";
import { i18n } from "../i18n";
import { ApplicationV2 } from "./application";
import { FormDataExtended } from "./form-data";

interface Button {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface Config extends Data {
  content?: string | HTMLElement;
  buttons?: Button[];
  modal?: boolean;
  rejectClose?: boolean;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
}

type Preset = Config & Partial<Record<"ok" | "yes" | "no", Partial<Button>>>;

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { id: "dialog-{id}", classes: ["dialog"], tag: "dialog" };

  /** Resolves to a callback's result, else the button's action, or null if the dialog is dismissed. */
  static wait({ rejectClose, render, close, ...config }: Config = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit: Config["submit"] = async (result, dialog) => {
        await config.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...config, submit });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) =>
        rejectClose ? reject(new Error("The dialog was dismissed.")) : resolve(close?.(event, dialog) ?? null),
      );
      dialog.render({ force: true }).catch(reject);
    });
  }
  static confirm({ yes, no, buttons = [], ...config }: Preset = {}): Promise<unknown> {
    const agree = { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes };
    const decline = {
      action: "no",
      label: "No",
      icon: "fa-solid fa-xmark",
      default: true,
      callback: () => false,
      ...no,
    };
    return this.wait({ position: { width: 400 }, ...config, buttons: [agree, decline, ...buttons] });
  }
  static prompt({ ok, buttons = [], ...config }: Preset = {}): Promise<unknown> {
    const confirm = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ position: { width: 400 }, ...config, buttons: [confirm, ...buttons] });
  }
  static input({ ok, ...config }: Preset = {}): Promise<unknown> {
    const callback: Button["callback"] = (_, { form }) => form && new FormDataExtended(form).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }

  override async _renderHTML(): Promise<HTMLElement> {
    const { content = "", buttons = [] } = this.options as Config;
    if (buttons.length === 0) throw new Error("A dialog needs at least one button.");
    if (typeof content !== "string" && (content.tagName !== "DIV" || content.attributes.length > 0)) {
      throw new Error("A dialog's content element must be a div with no attributes.");
    }
    // An element is passed on as markup, so listeners on it are lost.
    const html = typeof content === "string" ? DOMPurify.sanitize(content) : content.innerHTML;
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const footer = buttons.map((button) => {
      const { action, type = "submit" } = button;
      const attributes = { type, class: button.class, "data-action": action, autofocus: button === preferred };
      const element = el("button", attributes, button.icon && icon(button.icon), i18n.localize(button.label));
      element.addEventListener("click", (event) => this.#choose(button, event, element as HTMLButtonElement));
      return element;
    });
    const body = el("div.dialog-content.standard-form", {}, parseHTML(html));
    return el("form.dialog-form.standard-form", { autocomplete: "off" }, body, el("footer.form-footer", {}, ...footer));
  }

  override _replaceHTML(form: unknown, content: HTMLElement): void {
    content.replaceChildren(form as HTMLElement);
  }

  override async _onFirstRender(): Promise<void> {
    const dialog = this.element as HTMLDialogElement;
    if (this.options.modal) dialog.showModal();
    else dialog.show();
    dialog.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
  }

  /** A click skips the browser's own checks of the form, such as `required`. */
  async #choose({ action, callback }: Button, event: Event, element: HTMLButtonElement): Promise<void> {
    event.preventDefault();
    event.stopPropagation();
    const result = (await callback?.(event, element, this)) ?? action;
    await (this.options as Config).submit?.(result, this);
    await this.close();
  }
}
