/** The three lists of Fallout picks, each in its source's order. `TAS.pick.name.<id>` words them. */
export const FALLOUT_PICKS = {
  shortTerm: ["lowerStatForNow", "traitForNow", "strainRelationship", "leaveScene"],
  longTerm: ["lowerStat", "newD4Trait", "newD4Relationship", "addD4", "loseDie", "shrinkToD4", "eraseBelonging"],
  experience: [
    "raiseStat",
    "newTrait",
    "recountTrait",
    "resizeTrait",
    "newRelationship",
    "recountRelationship",
    "resizeRelationship",
    "newBelonging",
  ],
} as const;

const REFLECTION_PICKS = ["twoDice", "threeDice", "rerateBelonging"] as const;

export const PICK_IDS = [...Object.values(FALLOUT_PICKS).flat(), ...REFLECTION_PICKS];
export type PickId = (typeof PICK_IDS)[number];

/** Besides Fallout, an initiation earns a trait, and Reflection has a second half. */
export const PICK_LISTS = ["shortTerm", "longTerm", "experience", "initiation", "reflection"] as const;
export type PickList = (typeof PICK_LISTS)[number];

/** Every list has a new trait in it, which any sheet can take, so nobody is ever left without a pick. */
export const PICKS: Record<PickList, readonly PickId[]> = {
  ...FALLOUT_PICKS,
  initiation: ["newTrait"],
  reflection: [...REFLECTION_PICKS, ...FALLOUT_PICKS.experience],
};
