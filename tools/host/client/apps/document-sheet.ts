import { asData, expandObject, getProperty, type Data } from "../../shared/objects";
import { nameOf, type Document } from "../documents/document";
import { currentUser } from "../documents/world";
import { i18n } from "../i18n";
import { notifications } from "../ui/notifications";
import { ApplicationV2 } from "./application";
import { FilePicker } from "./file-picker";
import type { FormDataExtended } from "./form-data";
import type { Options, RenderOptions } from "./options";

async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
  const path = target.dataset.edit;
  if (target.nodeName !== "IMG" || !path) throw new Error("The editImage action works only on an img with data-edit.");
  if (!this.isEditable) return;
  const callback = (src: string): void => {
    target.setAttribute("src", src);
    if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
  };
  await new FilePicker({ current: String(getProperty(this.document._source, path) ?? ""), callback }).browse();
}

async function handler(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  data: FormDataExtended,
): Promise<void> {
  if (this.isEditable) await this._processSubmitData(event, form, this._prepareSubmitData(event, form, data));
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: 1,
    editPermission: 3,
    actions: { editImage },
    form: { handler },
  };

  override _initializeApplicationOptions(given: Data): Options {
    const uniqueId = `${this.constructor.name}-${(given.document as Document).uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(given), uniqueId };
  }

  get document(): Document {
    return this.options.document as Document;
  }
  override get title(): string {
    const { documentName, _source } = this.document;
    const kind = "system" in _source ? i18n.localize(`TYPES.${documentName}.${_source.type}`) : documentName;
    return `${kind}: ${nameOf(this.document)}`;
  }
  get isVisible(): boolean {
    return this.document.testUserPermission(currentUser(), Number(this.options.viewPermission));
  }
  get isEditable(): boolean {
    return !this.document.pack && this.document.testUserPermission(currentUser(), Number(this.options.editPermission));
  }

  override _canRender({ force }: RenderOptions): boolean {
    if (force && !this.isVisible) notifications.warn(`You may not view this ${this.document.documentName}.`);
    return this.isVisible;
  }
  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if ("name" in asData(options.renderData)) options.window = { title: this.title };
  }
  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    const own = { document, source: document._source, fields: document.schema.fields, editable, rootId };
    return { ...(await super._prepareContext(options)), ...own, user: currentUser() };
  }
  override async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    this.document.apps[this.id] = this;
  }
  override async _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
  }
  override _onClose(_options: Data): void {
    Reflect.deleteProperty(this.document.apps, this.id);
  }
  _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? []) {
      if (control.closest(".window-content")) control.toggleAttribute("disabled", disabled);
    }
  }

  _processFormData(_event: Event, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return expandObject(formData.object);
  }
  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended): Data {
    const changes = this._processFormData(event, form, formData);
    this.document.updateSource(changes, { dryRun: true });
    return changes;
  }
  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data): Promise<void> {
    await this.document.update(changes);
  }
}
