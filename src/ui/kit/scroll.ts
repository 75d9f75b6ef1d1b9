const NEAR_BOTTOM_PX = 60;

function scrollerOf(element: HTMLElement): HTMLElement | null {
  const parent = element.parentElement;
  if (!parent) return null;
  const scrolls = parent.scrollHeight > parent.clientHeight && /auto|scroll/.test(getComputedStyle(parent).overflowY);
  return scrolls ? parent : scrollerOf(parent);
}

/** Foundry scrolls the chat log for a new message, but not when a card grows after it was posted. */
export function keepingBottom(card: HTMLElement, grow: () => void): void {
  const log = scrollerOf(card);
  const atBottom = !log || log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_BOTTOM_PX;
  grow();
  const grown = log ?? scrollerOf(card);
  if (atBottom && grown) grown.scrollTop = grown.scrollHeight;
}
