import {
  actFor,
  bet,
  callOut,
  dynamics,
  hiddenFaces,
  offer,
  pickStakes,
  place,
  press,
  rollTrait,
  standee,
  standWindow,
  takeStand,
} from "./stand/page";
import { expect, test } from "./support/table";

test("each seat can reload in each phase, and the clock ignores a player's own", async ({ table }) => {
  await table.seed(standee("Ada"), standee("Bram"), standee("Cole"));
  const seats = await table.seats("Gamemaster", "Ada", "Bram");
  const [gm, ada, bram] = seats;
  const shown = (page) => standWindow(page).locator(".tas-stand-main").ariaSnapshot();
  const reloadAll = async (expected) => {
    for (const page of seats) await expect(standWindow(page)).toContainText(expected);
    await Promise.all(
      seats.map(async (page) => {
        const before = await shown(page);
        await table.reload(page);
        await expect.poll(() => shown(page)).toBe(before);
      }),
    );
  };
  const secondsLeft = async (page) => {
    const [minutes, seconds] = (await standWindow(page).getByRole("timer").innerText()).split(":").map(Number);
    return minutes * 60 + seconds;
  };

  await bram.addInitScript(
    () =>
      (Date.now = (
        (now) => () =>
          now() + 3_600_000
      )(Date.now)),
  );
  await takeStand(ada);
  await actFor(gm, "Cole");
  await place(gm, "Cole", "Apart");
  await offer(bram, { promise: "Let me drive" });
  await expect.poll(() => secondsLeft(ada)).toBeLessThan(300);
  await reloadAll("Bram will move to Together");
  expect(await secondsLeft(bram)).toBeLessThan(300);
  await expect.poll(async () => Math.abs((await secondsLeft(bram)) - (await secondsLeft(ada)))).toBeLessThan(3);

  await press(gm, "End bargaining");
  await reloadAll("The talking is over");
  await callOut(gm, ada, "Bram", [6, 6, 6]);
  await rollTrait(gm, bram, [2, 2, 2]);
  await bet(gm, bram, { wounds: 2 }, [3, 1]);
  await pickStakes(ada, { wounds: 2 });
  await reloadAll("Bram raises");
  await expect(hiddenFaces(bram, "Bram")).toHaveText(["3", "1"]);
  await bet(gm, ada, {}, [1, 1]);
  await expect(standWindow(bram).getByLabel("A new wound")).toHaveCount(2);
  await expect(standWindow(gm).getByLabel("A new wound")).toHaveCount(2);
  await reloadAll("Ada wins the stand");
  await press(gm, "Disrupt");
  await expect.poll(() => dynamics(bram)).toEqual({ Ada: "lead", Bram: "follow", Cole: "disrupt" });
});
