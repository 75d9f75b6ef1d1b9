import type { Browser } from "@playwright/test";
import type { SystemPackage } from "../host/server/package";
import { randomID } from "../host/shared/objects";
import type { WorldData } from "../host/shared/protocol";
import { sampleWorld } from "../sample-world/world";
import { Duel, type Measured } from "./duel";
import { mean, median, type Figure } from "./figures";

const WARM_UP = 10;
const SAMPLES = 40;
const HOP_MS = 25;

const time = (moves: Measured[]): number => median(moves.map(({ milliseconds }) => milliseconds));
const bytes = (moves: Measured[]): number => mean(moves.map(({ bytes }) => bytes));

/** The sample world, filled out with copies of its actors and with table talk. */
function worldOf(system: SystemPackage, actors: number, messages: number): WorldData {
  const world = sampleWorld(system.packs.rituals ?? []);
  const sample = world.Actor ?? [];
  const extras = Array.from({ length: actors - sample.length }, (_, index) => ({
    ...sample[index % sample.length],
    _id: randomID(),
    name: `Extra ${index}`,
    ownership: { default: 0 },
  }));
  const talk = Array.from({ length: messages }, (_, index) => ({
    _id: randomID(),
    author: world.User?.[0]?._id,
    timestamp: index + 1,
    content: `<p>Table talk, line ${index}.</p>`,
  }));
  return structuredClone({ ...world, Actor: [...sample, ...extras], ChatMessage: talk });
}

/** Takes turns between two things, so that whatever else the machine is doing falls on both alike. */
async function alternately(rounds: number, ...things: (() => Promise<Measured>)[]): Promise<Measured[][]> {
  const results = things.map((): Measured[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, thing] of things.entries()) results[index]?.push(await thing());
  }
  return results;
}

async function warmedUp(...things: (() => Promise<Measured>)[]): Promise<Measured[][]> {
  await alternately(WARM_UP, ...things);
  return alternately(SAMPLES, ...things);
}

export async function latency(browser: Browser, system: SystemPackage): Promise<Figure> {
  const duel = await Duel.open(browser, system, worldOf(system, 6, 0));
  duel.host.wire.delay = HOP_MS;
  const [moves = [], floors = []] = await warmedUp(
    () => duel.move(),
    () => duel.floor(),
  );
  await duel.close();
  return {
    value: time(moves) / time(floors),
    detail: `${time(moves).toFixed(0)} ms over ${time(floors).toFixed(0)} ms`,
  };
}

export async function longConflict(browser: Browser, system: SystemPackage): Promise<{ writes: Figure; late: Figure }> {
  const long = await Duel.open(browser, system, worldOf(system, 6, 0));
  const moves: Measured[] = [];
  while (moves.length < 280) moves.push(await long.moveWithOneCard());
  // The early moves are those of the same conflict played again, so that they can take turns with the late ones.
  const short = await Duel.open(browser, system, worldOf(system, 6, 0));
  for (let played = 0; played < 40; played++) await short.moveWithOneCard();
  const [early = [], late = []] = await alternately(
    20,
    () => short.moveWithOneCard(),
    () => long.moveWithOneCard(),
  );
  moves.push(...late);
  await Promise.all([long.close(), short.close()]);
  const told = (part: Measured[]): string => `${time(part).toFixed(0)} ms and ${(bytes(part) / 1024).toFixed(1)} KiB`;
  return {
    writes: { value: mean(moves.map(({ writes }) => writes)), detail: "over 300 moves" },
    late: {
      value: Math.max(time(late) / time(early), bytes(late) / bytes(early)),
      detail: `${told(late)} over ${told(early)}`,
    },
  };
}

export async function bigWorld(browser: Browser, system: SystemPackage): Promise<Figure> {
  const big = await Duel.open(browser, system, worldOf(system, 500, 2000));
  const small = await Duel.open(browser, system, worldOf(system, 50, 200));
  const [inBig = [], inSmall = []] = await warmedUp(
    () => big.move(),
    () => small.move(),
  );
  await Promise.all([big.close(), small.close()]);
  return {
    value: time(inBig) / time(inSmall),
    detail: `${time(inBig).toFixed(0)} ms over ${time(inSmall).toFixed(0)} ms`,
  };
}
