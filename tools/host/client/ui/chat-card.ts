import { enrich } from "../apps/text-editor";
import type { ChatMessage } from "../documents/chat-message";
import { nameOf } from "../documents/document";
import { currentUser, users } from "../documents/world";
import { el, iconButton, parseHTML } from "../dom";
import { Hooks } from "../hooks";

/** A message's rolls are drawn only if its content has no markup of its own, or is hidden from this user. */
async function contentOf(message: ChatMessage): Promise<DocumentFragment> {
  const isPrivate = !message.isContentVisible;
  const content = enrich(message.content);
  if (!message.isRoll || (!isPrivate && content.childElementCount > 0)) return content;
  return parseHTML((await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate })))).join(""));
}

/** Draws one copy of a message. The hook gets it before it is in the page, even if its content is hidden. */
export async function messageElement(message: ChatMessage): Promise<HTMLElement> {
  const { whisper, blind, isContentVisible, alias } = message;
  const time = new Date(message.timestamp).toLocaleTimeString("en", { timeStyle: "short" });
  const hearers = whisper.flatMap((id) => users().get(id) ?? []).map(nameOf);
  const flavor = isContentVisible ? message.flavor && enrich(message.flavor) : `${alias} rolled privately.`;
  const canDelete = currentUser().isGM || message.isAuthor;
  const header = el(
    "header.message-header",
    {},
    el("h4.message-sender", {}, alias),
    el(
      "span.message-metadata",
      {},
      el("time.message-timestamp", {}, time),
      canDelete && iconButton("Delete Message", "trash", () => message.delete(), { class: "icon message-delete" }),
    ),
    hearers.length > 0 && el("span.whisper-to", {}, `To: ${hearers.join(", ")}`),
    flavor && el("span.flavor-text", {}, flavor),
  );
  const content = el("div.message-content", {}, await contentOf(message));
  const element = el("li.chat-message.message", { "data-message-id": message.id }, header, content);
  element.classList.toggle("whisper", whisper.length > 0);
  element.classList.toggle("blind", blind);
  Hooks.callAll("renderChatMessageHTML", message, element);
  return element;
}
