import type { Data } from "../../shared/objects";

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function valueOf(field: Field): unknown {
  if (field instanceof HTMLSelectElement && field.multiple) return [...field.selectedOptions].map(({ value }) => value);
  if (field instanceof HTMLInputElement && field.type === "checkbox") {
    return field.hasAttribute("value") ? (field.checked ? field.value : null) : field.checked;
  }
  const type = field.dataset.dtype ?? (["number", "range"].includes(field.type) ? "Number" : "String");
  if (type === "Number") return field.value === "" ? null : Number(field.value);
  return type === "Boolean" ? field.value === "true" : field.value;
}

/** A form's enabled, named fields under flat dotted keys. Fields that share a name make an array. */
export class FormDataExtended {
  readonly #object: Data = {};

  constructor(form: HTMLFormElement) {
    const fields = [...form.querySelectorAll<Field>("input[name], select[name], textarea[name]")];
    for (const image of form.querySelectorAll("img[data-edit]")) {
      this.#object[String(image.getAttribute("data-edit"))] = image.getAttribute("src");
    }
    for (const { name, type } of fields.filter((field) => field.name && !field.matches(":disabled"))) {
      const group = fields.filter((field) => field.name === name);
      const values = group.filter((field) => type !== "radio" || field.matches(":checked")).map(valueOf);
      this.#object[name] = values.length > 1 ? values : (values[0] ?? null);
    }
  }

  get object(): Data {
    return this.#object;
  }
}
