import { asElement, asField } from "../../platform/casts";

const CONTROLS = "button, input, textarea, select, summary, a, [tabindex]";

/** What a control is for. Redrawing may reuse its element for another control, so the element alone will not do. */
function purposeOf(control: HTMLElement): string {
  const { keyboardFocus, autofocus, ...data } = control.dataset;
  return JSON.stringify([control.tagName, control.getAttribute("name"), Object.entries(data).sort()]);
}

/** Runs `redraw`, and leaves the focus and the caret on the same control, or else on the one marked `data-autofocus`. */
export function keepingFocus(root: HTMLElement, redraw: () => void): void {
  const active = asElement(root.ownerDocument.activeElement);
  if (!active || !root.contains(active)) return redraw();
  const purpose = purposeOf(active);
  const { selectionStart = null, selectionEnd = null } = asField(active) ?? {};
  // Reading it costs a layout, which a button need not pay.
  const scrollTop = active.matches("button") ? 0 : active.scrollTop;
  redraw();

  const controls = [...root.querySelectorAll<HTMLElement>(CONTROLS)];
  const same = [active, ...controls].find((control) => root.contains(control) && purposeOf(control) === purpose);
  const heir =
    same && same !== root && !same.matches(":disabled") ? same : root.querySelector<HTMLElement>("[data-autofocus]");
  if (heir && heir === root.ownerDocument.activeElement) return;
  (heir ?? root).focus({ preventScroll: true });
  if (!same || heir !== same) return;
  if (selectionStart !== null) asField(same)?.setSelectionRange(selectionStart, selectionEnd);
  if (scrollTop) same.scrollTop = scrollTop;
}

/** Foundry takes Tab and Space for its own keybindings, and a button in a form submits it, unless told otherwise. */
export function prepareControls(root: HTMLElement): void {
  for (const control of root.querySelectorAll(CONTROLS)) control.setAttribute("data-keyboard-focus", "true");
  for (const button of root.querySelectorAll("button:not([type])")) button.setAttribute("type", "button");
}
