import { systemPath } from "../../platform/system";

/** The build's list of every template whose name begins with "_". */
declare const __PARTIALS__: string[];

let partialsLoaded: Promise<unknown> = Promise.resolve();

export function templatePath(name: string): string {
  return systemPath(`templates/${name}.hbs`);
}

/** Registers templates/kit/_die.hbs as the partial `tas.kit.die`, and so on. */
export function loadPartials(): void {
  const named = __PARTIALS__.map((path) => [
    `tas.${path.replace(/\.hbs$/, "").replace(/\/_?/g, ".")}`,
    systemPath(`templates/${path}`),
  ]);
  partialsLoaded = foundry.applications.handlebars.loadTemplates(Object.fromEntries(named));
}

/** Foundry draws the chat log before the partials need have arrived. */
export async function whenPartialsLoaded(): Promise<void> {
  await partialsLoaded;
}

export async function drawTemplate(name: string, view: object): Promise<string> {
  await partialsLoaded;
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...view });
}
