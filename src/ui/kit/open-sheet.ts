/** A module may have swapped in a sheet of the older framework, whose `render` takes its arguments apart. */
export async function openSheet(document: Actor | JournalEntry | null | undefined, options = {}): Promise<void> {
  const sheet = document?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ ...options, force: true });
  else sheet?.render(true, options);
}
