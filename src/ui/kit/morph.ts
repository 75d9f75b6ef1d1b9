import morphdom from "morphdom";
import { asElement, asField } from "../../platform/casts";
import { keepingFocus, prepareControls } from "./focus";

const FIELDS = "input, textarea, select";
const TYPED = "textarea, input:not([type=checkbox], [type=radio], [type=range])";

function fieldBeingTypedIn(page: Document): HTMLInputElement | null {
  const field = asField(page.activeElement);
  return field?.matches(TYPED) && field.value !== field.defaultValue ? field : null;
}

function keyOf(node: Node): string | undefined {
  const element = asElement(node);
  return element?.getAttribute("data-key") ?? element?.getAttribute("data-panel") ?? undefined;
}

/** Left to itself, morphdom closes a gap by moving every later sibling, and moving a field blurs it. */
function removeDeparted(shown: HTMLElement, drawn: HTMLElement): void {
  const staying = new Set([...drawn.querySelectorAll("[data-key]")].map(keyOf));
  for (const element of shown.querySelectorAll("[data-key]:not(:scope [data-panel] *)")) {
    if (!staying.has(keyOf(element))) element.remove();
  }
}

/**
 * Makes the children of `shown` like those of `drawn` by the fewest edits, so that focus, caret, scroll and half-typed
 * text survive another user's move. An element with a unique `data-key` keeps its identity when its neighbours change.
 */
export function morph(shown: HTMLElement, drawn: HTMLElement): void {
  prepareControls(drawn);
  // morphdom blanks a select that has no option marked, where a browser shows the first.
  for (const select of drawn.querySelectorAll("select")) select.selectedOptions[0]?.setAttribute("selected", "");
  const typedIn = fieldBeingTypedIn(shown.ownerDocument);

  keepingFocus(shown, () => {
    removeDeparted(shown, drawn);
    morphdom(shown, drawn, {
      childrenOnly: true,
      getNodeKey: (node) => (node === shown || node === drawn ? undefined : keyOf(node)),
      onBeforeElUpdated(from, to) {
        // A nested panel draws itself.
        if (from.hasAttribute("data-panel")) return false;
        if (from.tagName === "DETAILS") to.toggleAttribute("open", from.hasAttribute("open"));
        if (from === typedIn && JSON.stringify(from.dataset) === JSON.stringify(to.dataset)) {
          from.className = to.className;
          from.ariaInvalid = to.ariaInvalid;
          return false;
        }
        // Equal markup can hide a field whose value the user has changed.
        return from.matches(FIELDS) || from.querySelector(FIELDS) !== null || !from.isEqualNode(to);
      },
    });
  });
}
