export function registerConflict(): void {}
