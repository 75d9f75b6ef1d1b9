export function registerBuilder(): void {}
