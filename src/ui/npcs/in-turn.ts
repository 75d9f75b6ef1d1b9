let latest: Promise<unknown> = Promise.resolve();

/** Runs edits one after another, so that each reads what the last one wrote, however fast the GM clicks. */
export function inTurn<Result>(edit: () => Promise<Result>): Promise<Result> {
  const result = latest.then(edit);
  // The caller hears of a failure, and the next edit still runs.
  latest = result.catch(() => undefined);
  return result;
}
