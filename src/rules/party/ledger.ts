/** The most XP or bonus dice that one sheet can hold. */
export const MOST_HELD = 9999;
