import { descending } from "../../../src/rules/dice/dice";
import { readDice } from "../../../src/rules/dice/notation";
import { isRefusal } from "../../../src/rules/outcome";

export function play({ text }: { text: string }): object {
  const dice = readDice(text);
  return isRefusal(dice) ? { refused: true } : { dice: descending(dice) };
}
