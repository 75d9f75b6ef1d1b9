import type { Data } from "../../shared/objects";
import { parseHTML } from "../dom";
import { allowOptions, watchClasses } from "../members";
import type { ApplicationV2 } from "./application";
import type { RenderOptions } from "./options";
import { loadTemplates, renderTemplate } from "./templates";

interface Part {
  template: string;
  templates?: string[];
  scrollable?: string[];
  classes?: string[];
  id?: string;
}

type Elements = Record<string, HTMLElement>;

/** Focus and scrolling survive. The caret and unsaved text do not. */
function replacePart(old: HTMLElement, element: HTMLElement, { scrollable = [] }: Part): void {
  const inside = (root: HTMLElement, selector: string): Element | null =>
    selector ? root.querySelector(selector) : root;
  const scrolled = scrollable.map((selector) => ({ selector, top: inside(old, selector)?.scrollTop }));
  const focused = old.querySelector(":focus");
  const name = focused?.getAttribute("name");
  old.replaceWith(element);
  const selector = focused?.id ? `#${CSS.escape(focused.id)}` : name && `[name="${CSS.escape(name)}"]`;
  if (selector) element.querySelector<HTMLElement>(selector)?.focus();
  for (const { selector, top } of scrolled) inside(element, selector)?.scrollTo({ top });
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    #parts: Elements = {};
    #descriptors: Record<string, Part> = {};

    get parts(): Elements {
      return this.#parts;
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return structuredClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }
    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }
    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((id) => this.#part(id));
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }
    async _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      return Object.assign(context, { partId: `${this.id}-${partId}` });
    }
    override async _renderHTML(context: Data, options: RenderOptions): Promise<Elements> {
      const rendered: Elements = {};
      for (const id of options.parts ?? []) {
        const part = this.#part(id);
        const { children } = parseHTML(
          await renderTemplate(part.template, await this._preparePartContext(id, context, options)),
        );
        const [element] = children;
        if (children.length !== 1 || !(element instanceof HTMLElement)) {
          throw new Error(`Template part "${id}" must render a single HTML element.`);
        }
        element.dataset.applicationPart = id;
        if (part.id) element.id = `${this.id}-${part.id}`;
        if (part.classes) element.classList.add(...part.classes);
        rendered[id] = element;
      }
      return rendered;
    }
    override _replaceHTML(result: unknown, content: HTMLElement, options: RenderOptions): void {
      for (const [id, element] of Object.entries(result as Elements)) {
        const old = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        if (old) replacePart(old, element, this.#part(id));
        else content.append(element);
        this.#parts[id] = element;
        this._attachPartListeners(id, element, options);
      }
    }
    _attachPartListeners(_partId: string, _element: HTMLElement, _options: RenderOptions): void {}
    override _tearDown(options: Data): void {
      super._tearDown(options);
      this.#parts = {};
    }

    #part(id: string): Part {
      const part = this.#descriptors[id];
      if (!part) throw new Error(`${this.constructor.name} has no part "${id}".`);
      allowOptions("a template part", part, ["template", "templates", "scrollable", "classes", "id"]);
      return part;
    }
  }
  watchClasses(HandlebarsApplication);
  return HandlebarsApplication;
}
