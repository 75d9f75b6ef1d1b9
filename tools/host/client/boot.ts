import type { Boot } from "../shared/protocol";

export const boot: Boot = JSON.parse(document.getElementById("boot")?.textContent ?? "{}");
export const systemPath = (path: string): string => `/systems/${boot.manifest.id}/${path}`;
