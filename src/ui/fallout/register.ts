export function registerFallout(): void {}
