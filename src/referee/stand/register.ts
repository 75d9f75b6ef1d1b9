export function registerSecrets(): void {}
