/** A seed for `table.seed`. Stats are Acuity, Body, Heart and Will; items are `[type, name, dice, more]`. */
export function person(
  name: string,
  owner: string | null,
  [acuity, body, heart, will]: number[],
  items = [],
  system = {},
) {
  return {
    name,
    ...(owner ? { owner } : { type: "npc" }),
    system: { stats: { acuity, body, heart, will }, ...system },
    items: items.map(([type, name, dice, more]) => ({ type, name, system: { dice, ...more } })),
  };
}
