export function registerNpcs(): void {}
