export function registerStand(): void {}
