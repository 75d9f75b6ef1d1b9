export function registerTown(): void {}
