import { isData, type Data } from "../../shared/objects";
import type { FormDataExtended } from "./form-data";

export type Action = (event: Event, target: HTMLElement) => unknown;

export interface Control {
  icon: string;
  label: string;
  action: string;
  visible?: boolean | (() => boolean);
}

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
  zIndex?: number;
}

export interface FormOptions {
  handler?: (event: Event, form: HTMLFormElement, formData: FormDataExtended) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface Options extends Data {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    icon: string;
    controls: Control[];
    resizable: boolean;
    contentTag: string;
    contentClasses: string[];
  };
  actions: Record<string, Action | { handler: Action; buttons: number[] } | undefined>;
  form: FormOptions;
  position: Position;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  position?: Position;
  window?: { title?: string };
  parts?: string[];
}

export interface TabGroup {
  tabs: { id: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

/** Unlike a document's update, options join their arrays. */
export function mergeOptions(target: Data, source: Data): Data {
  for (const [key, value] of Object.entries(source)) {
    const old = target[key];
    if (Array.isArray(value)) target[key] = [...(Array.isArray(old) ? old : []), ...value];
    else target[key] = isData(value) ? mergeOptions(isData(old) ? old : {}, value) : value;
  }
  return target;
}
