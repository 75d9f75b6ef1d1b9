// The package ships no types.
declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(sourceFolder: string, packFolder: string): Promise<void>;
  export function extractPack(packFolder: string, targetFolder: string): Promise<void>;
}
