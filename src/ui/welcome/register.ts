export function registerWelcome(): void {}
