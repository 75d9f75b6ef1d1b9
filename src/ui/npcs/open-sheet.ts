export async function openSheet(actor: Actor | undefined): Promise<void> {
  if (actor?.sheet instanceof foundry.applications.api.ApplicationV2) await actor.sheet.render({ force: true });
}
