export const ZIP_NAME = "take-a-stand.zip";

export interface Hosting {
  repo?: string | undefined;
  baseUrl?: string | undefined;
}

/** The manifest's fields that say where the system is hosted. With no hosting given there are none. */
export function addressesOf({ repo, baseUrl }: Hosting, version: string): Record<string, string> {
  if (repo !== undefined && baseUrl !== undefined) throw new Error("Give --repo or --base-url, not both.");
  if (repo !== undefined) {
    if (!/^[\w-]+\/[\w.-]+$/.test(repo)) throw new Error(`--repo takes OWNER/NAME, not "${repo}".`);
    const url = `https://github.com/${repo.replace(/\.git$/, "")}`;
    return {
      url,
      bugs: `${url}/issues`,
      manifest: `${url}/releases/latest/download/system.json`,
      download: `${url}/releases/download/v${version}/${ZIP_NAME}`,
    };
  }
  if (baseUrl === undefined) return {};
  if (!/^https?:\/\/[^?#\s]+$/.test(baseUrl) || !URL.canParse(baseUrl)) {
    throw new Error(`--base-url takes the http(s) address of a folder, not "${baseUrl}".`);
  }
  const folder = baseUrl.replace(/\/+$/, "");
  return { manifest: `${folder}/system.json`, download: `${folder}/${ZIP_NAME}` };
}
