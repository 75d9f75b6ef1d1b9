export function registerParty(): void {}
