import { initialOf, mapValues, readSchemas } from "./models";

/**
 * template.json, for tools that read it. The data models hold no HTML or file paths, so it has no lists of such fields
 * to keep in step with the manifest's, which it would overwrite if Foundry ever loaded it.
 */
export async function templateFromModels(): Promise<object> {
  const { Actor = {}, Item = {} } = await readSchemas();
  return mapValues({ Actor, Item }, (types) => ({ types: Object.keys(types), ...mapValues(types, initialOf) }));
}
