import { applyChanges, expandObject, getProperty, type Data } from "../shared/objects";
import { boot, systemPath } from "./boot";

const translations: Data = {};
let isLoaded = false;

export function loadTranslations(): Promise<Data[]> {
  const english = (boot.manifest.languages ?? []).filter(({ lang }) => lang === "en");
  return Promise.all(english.map(async ({ path }) => (await fetch(systemPath(path))).json()));
}

export function useTranslations(files: Data[]): void {
  for (const file of files) applyChanges(translations, expandObject(file));
  isLoaded = true;
}

function lookUp(key: string): string {
  if (!isLoaded) console.error(`"${key}" was localized before the i18nInit hook.`);
  const text = getProperty(translations, key);
  if (typeof text === "string") return text;
  // Foundry passes any string through, so only one in the system's own namespaces is known to be a mistake.
  const namespace = /^(\w+)\.\S*$/.exec(key)?.[1];
  if (namespace && Object.hasOwn(translations, namespace)) console.error(`The language key ${key} is missing.`);
  return key;
}

export const i18n = {
  lang: "en",
  has: (key: string): boolean => typeof getProperty(translations, key) === "string",

  localize(key: string, data?: Data): string {
    if (data && boot.generation < 14) throw new Error("game.i18n.localize takes no data in v13. Use format.");
    return data ? i18n.format(key, data) : lookUp(key);
  },

  format: (key: string, data: Data = {}): string =>
    lookUp(key).replace(/{([^}]+)}/g, (_, name: string) => {
      if (data[name] === undefined) console.error(`${key} was given nothing for {${name}}.`);
      return String(data[name]);
    }),

  getListFormatter: ({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat =>
    new Intl.ListFormat(i18n.lang, { style, type }),
};
