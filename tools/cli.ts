/** Runs a tool. A failure ends it with its message alone, since that is all that its user can act on. */
export async function runTool(tool: () => Promise<void>): Promise<void> {
  try {
    await tool();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    // A server that the tool left open would keep it alive.
    process.exit(1);
  }
}
