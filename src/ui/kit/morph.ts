import morphdom from "morphdom";
import { asElement, asField } from "../../platform/casts";
import { keepingFocus, prepareControls } from "./focus";

const TYPED = "textarea, input:not([type=checkbox], [type=radio], [type=range])";

function isBeingTypedIn(element: HTMLElement): boolean {
  const field = asField(element);
  return (
    !!field && field === field.ownerDocument.activeElement && field.matches(TYPED) && field.value !== field.defaultValue
  );
}

function keyOf(node: Node): string | undefined {
  const element = asElement(node);
  // By attribute, since a form's `id` and `dataset` can be shadowed by its controls' names.
  return element?.getAttribute("data-key") ?? element?.getAttribute("data-panel") ?? undefined;
}

/**
 * Makes the children of `shown` like those of `drawn` by the fewest edits, so that focus, caret, scroll and half-typed
 * text survive another user's move. An element with a unique `data-key` keeps its identity when its neighbours change.
 */
export function morph(shown: HTMLElement, drawn: HTMLElement): void {
  prepareControls(drawn);
  // morphdom blanks a select that has no option marked, where a browser shows the first.
  for (const select of drawn.querySelectorAll("select")) select.selectedOptions[0]?.setAttribute("selected", "");
  keepingFocus(shown, () => {
    morphdom(shown, drawn, {
      childrenOnly: true,
      getNodeKey: (node) => (node === shown || node === drawn ? undefined : keyOf(node)),
      onBeforeElUpdated(from, to) {
        // A nested panel draws itself.
        if (from.hasAttribute("data-panel")) return false;
        if (from.tagName === "DETAILS") to.toggleAttribute("open", from.hasAttribute("open"));
        if (!isBeingTypedIn(from) || JSON.stringify(from.dataset) !== JSON.stringify(to.dataset)) {
          return (
            from.matches("input, textarea, select") ||
            from.querySelector("input, textarea, select") !== null ||
            !from.isEqualNode(to)
          );
        }
        from.className = to.className;
        from.ariaInvalid = to.ariaInvalid;
        return false;
      },
    });
  });
}
