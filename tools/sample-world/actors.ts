import type { Data } from "../host/shared/objects";

export interface ItemSeed extends Data {
  name: string;
  type: string;
  system?: Data;
}

export interface ActorSeed extends Data {
  name: string;
  /** "character" if left out. */
  type?: string;
  /** The user who owns the actor, and is assigned it if she has no character yet. */
  owner?: string;
  system?: Data;
  items?: ItemSeed[];
}

const rated = (type: string, dice: Record<string, string>, more: Data = {}): ItemSeed[] =>
  Object.entries(dice).map(([name, notation]) => ({ name, type, system: { dice: notation, ...more } }));
const named = (type: string, ...names: string[]): ItemSeed[] => names.map((name) => ({ name, type }));
const thing = (name: string, dice: string, quality: string, gun = false): ItemSeed[] =>
  rated("belonging", { [name]: dice }, { quality, gun });
const portrait = (number: number): string => `systems/take-a-stand/assets/portraits/${number}.svg`;
const stats = (acuity: number, body: number, heart: number, will: number): Data => ({ acuity, body, heart, will });

export const SAMPLE_ACTORS: ActorSeed[] = [
  {
    name: "Ada Quill",
    type: "character",
    owner: "Ada",
    img: portrait(1),
    system: { stats: stats(5, 3, 4, 5), unassigned: "2d6+1d8", xp: 6, bonus: 1 },
    items: [
      ...rated("trait", { "I read law for a winter": "2d8", "Steady hands": "2d6", "I never let a thing lie": "1d4" }),
      ...rated("relationship", { "Bram Tolliver": "1d8", "Steward Harlan Pike": "1d6" }),
      ...thing("Quilted coat", "2d6", "excellent"),
      ...thing("Her father's revolver", "1d6+1d4", "normal", true),
      ...named("desire", "See the mill's accounts opened", "Keep the company together"),
      ...named("action", "Question the steward", "Search the mill by night"),
    ],
  },
  {
    name: "Bram Tolliver",
    type: "character",
    owner: "Bram",
    img: portrait(2),
    system: { stats: stats(3, 6, 4, 4), unassigned: "1d4+2d6", xp: 4, bonus: 0 },
    items: [
      ...rated("trait", { "Raised at the forge": "2d8", "Slow to anger": "1d10", "Horses trust me": "2d6" }),
      ...rated("relationship", { "Ada Quill": "2d6", "Cole Varga": "1d4" }),
      ...thing("Smith's hammer", "1d8", "big"),
      ...thing("Patched coat", "1d6", "normal"),
      ...named("desire", "Get through this with nobody shot", "Send money home"),
      ...named("action", "Stand guard at the widow's door", "Mend the town's well"),
    ],
  },
  {
    name: "Cole Varga",
    type: "character",
    owner: "Cole",
    img: portrait(3),
    system: { stats: stats(4, 4, 2, 5), unassigned: "1d6+1d10", xp: 3, bonus: 2 },
    items: [
      ...rated("trait", { "Quick on the draw": "2d10", "I used to ride with thieves": "2d4", Tracker: "1d8" }),
      ...rated("relationship", { "Dara Finch": "1d8", "The Dry Man": "1d4" }),
      ...thing("Long rifle", "1d8+1d4", "big", true),
      ...thing("Dusty coat", "1d6", "normal"),
      ...named("desire", "Be trusted with the lead", "Bury my old name"),
      ...named("action", "Follow the tracks to the salt flat", "Call the steward out"),
    ],
  },
  {
    name: "Dara Finch",
    type: "character",
    owner: "Dara",
    img: portrait(4),
    system: { stats: stats(4, 2, 6, 3), unassigned: "2d8", xp: 8, bonus: 1 },
    items: [
      ...rated("trait", { "Midwife's daughter": "2d8", "I know every hymn": "2d6", "I see what is not there": "1d10" }),
      ...rated("relationship", { "Cole Varga": "2d6", "Ada Quill": "1d6" }),
      ...thing("Doctor's bag", "2d6", "excellent"),
      ...thing("Jar of blessed earth", "1d6", "normal"),
      ...named("desire", "Learn what walks the salt flat", "Bring the lost ones home"),
      ...named("action", "Sit up with the sick child", "Preach in the square"),
    ],
  },
  {
    name: "Steward Harlan Pike",
    type: "npc",
    img: portrait(5),
    system: { stats: stats(4, 3, 3, 4), unassigned: "2d6" },
    items: [
      ...rated("trait", { "This is my town": "2d8", "A voice like a church bell": "1d10" }),
      ...rated("relationship", { "The mill": "2d6" }),
      ...thing("Shotgun over the door", "1d8+1d4", "big", true),
    ],
  },
  {
    name: "The Dry Man",
    type: "npc",
    img: portrait(6),
    system: { stats: stats(3, 4, 2, 5), unassigned: "1d8" },
    items: [
      ...rated("trait", { "Wells fail where I pass": "2d10", "I remember your name": "2d6" }),
      ...rated("relationship", { "The thirst under the flat": "2d8" }),
      ...thing("Rusted knife", "1d4", "crap"),
    ],
  },
];
