import { on } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { startHost } from "../../../tools/host/host";
import { loadSystem } from "../../../tools/host/server/package";
import { ROOT } from "../../../tools/paths";
import { emptyWorld } from "../../../tools/sample-world/world";

const system = await loadSystem(join(ROOT, "tests/fixtures/probe-system"));
const world = emptyWorld(["Gamemaster", "Ada"]);
const [gmId, adaId] = world.User.map((user) => user._id);
const tally = {
  action: "create",
  documentName: "Setting",
  parentUuid: null,
  entries: [{ _id: "tally00000000000" }],
  options: {},
};

async function scratch() {
  const folder = await mkdtemp(join(tmpdir(), "host-test-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

async function connect(host, user) {
  const socket = new WebSocket(`${host.url}/socket?user=${user}&tab=${user}`);
  const messages = on(socket, "message");
  const next = async () => JSON.parse((await messages.next()).value[0]);
  await next();
  return { next, send: (message) => socket.send(JSON.stringify(message)) };
}

test.each([
  [true, "system.probe", "emit"],
  [true, "system.other", "change"],
  [false, "system.probe", "change"],
])("with socket: %s, the first thing heard after an emit on %s is the %s", async (socket, channel, first) => {
  const host = await startHost({ system: { ...system, manifest: { ...system.manifest, socket } }, world });
  onTestFinished(host.close);
  const [gm, ada] = [await connect(host, gmId), await connect(host, adaId)];
  gm.send({ kind: "emit", channel, payload: "hello" });
  gm.send({ kind: "write", request: 1, operation: tally });
  expect((await ada.next()).kind).toBe(first);
});

test("the world is kept between runs, and a broken file is left alone", async () => {
  const data = await scratch();
  const first = await startHost({ system, world, data });
  const gm = await connect(first, gmId);
  gm.send({ kind: "write", request: 1, operation: tally });
  await gm.next();
  await first.close();
  const second = await startHost({ system, world, data });
  await second.close();
  expect(second.world.Setting).toEqual(tally.entries);

  await writeFile(join(data, "world.json"), "{ half");
  await expect(startHost({ system, world, data })).rejects.toThrow("is not a saved world");
  expect(await readFile(join(data, "world.json"), "utf8")).toBe("{ half");
});

test("it serves seats and the system's files, and only to its own pages", async () => {
  const host = await startHost({ system, world });
  onTestFinished(host.close);
  const get = (path, headers = {}) => fetch(host.url + path, { headers });
  expect(await (await get("/")).text()).toMatch(/<a href="[^"]*Ada">/);
  expect(await (await get("/?user=<Zed>")).text()).toContain("Nobody here is called “&lt;Zed&gt;”");
  expect((await get("/systems/probe/probe.js")).status).toBe(200);
  expect((await get("/systems/probe/absent.js")).status).toBe(404);
  expect((await get("/", { origin: "null" })).status).toBe(403);
});

test("a system that cannot be loaded is refused with the reason", async () => {
  const folder = await scratch();
  await expect(loadSystem(folder)).rejects.toThrow("There is no system.json");
  await writeFile(join(folder, "system.json"), JSON.stringify(system.manifest));
  await expect(loadSystem(folder)).rejects.toThrow("names probe.js, which does not exist");
  const manifest = { ...system.manifest, compatibility: { minimum: "14.359" } };
  await expect(startHost({ system: { ...system, manifest }, world, generation: 13 })).rejects.toThrow("generation 13");
});
