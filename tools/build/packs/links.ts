import type { PackDocument } from "./documents";
import { MANIFEST, type Pack } from "./manifest";

export interface FilledPack extends Pack {
  documents: PackDocument[];
}

interface Target {
  /** "pack/Name", as the sources write it. */
  path: string;
  id: string;
  name: string;
  uuid: string;
}

/** Everything that a link can lead to: each document, and each page of a journal. */
export function targetsIn(packs: readonly FilledPack[]): Target[] {
  return packs.flatMap((pack) =>
    pack.documents.flatMap((document) => {
      const uuid = `Compendium.${MANIFEST.id}.${pack.name}.${pack.type}.${document._id}`;
      const target = ({ _id: id, name }: PackDocument, uuid: string): Target => ({
        path: `${pack.name}/${name}`,
        id,
        name,
        uuid,
      });
      const pages = (document.pages ?? []).map((page) => target(page, `${uuid}.JournalEntryPage.${page._id}`));
      return [target(document, uuid), ...pages];
    }),
  );
}

/** Turns `@Link[pack/Name]{label}` into Foundry's content link, and `@Id[pack/Name]` into that document's id. */
export function withLinks(packs: readonly FilledPack[]): FilledPack[] {
  const targets = targetsIn(packs);
  const expand = (text: string): string =>
    text.replace(/@(Link|Id)\[([^\]]*)\](?:\{([^}]*)\})?/g, (written, kind: string, path: string, label?: string) => {
      const target = targets.find((candidate) => candidate.path === path);
      if (!target) throw new Error(`${written} leads nowhere. Write the pack's name, a slash and the entry's name.`);
      return kind === "Id" ? target.id : `@UUID[${target.uuid}]{${label ?? target.name}}`;
    });
  return JSON.parse(JSON.stringify(packs), (_key, value) => (typeof value === "string" ? expand(value) : value));
}
