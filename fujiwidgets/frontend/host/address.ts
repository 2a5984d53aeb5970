// The address bar. It belongs to the course only on a Voila page: a notebook's is the host's.

let owner: object | null = null;

export const onVoilaPage = () => document.body.dataset.voila !== undefined;

export const currentAddress = () => location.hash.slice(1);

const IN_A_HUB = /\/user\/([^/]+)\/.*/;

export const hubUser = () => location.pathname.match(IN_A_HUB)?.[1];

/** For somebody else, who on a JupyterHub has a server of their own. */
export function linkTo(address: string): string {
  const isHubsApp = hubUser() && location.pathname.endsWith("/fujiwidgets/");
  const path = location.pathname.replace(IN_A_HUB, "/hub/user-redirect/fujiwidgets/at/");
  return new URL(isHubsApp ? path + address : `#${address}`, location.href).href;
}

export function claimAddress(claimant: object): boolean {
  if (onVoilaPage()) owner ??= claimant;
  return owner === claimant;
}

export function releaseAddress(claimant: object): void {
  if (owner === claimant) owner = null;
}

export function showAddress(address: string, newEntry: boolean): void {
  const url = new URL(location.href);
  url.hash = address;
  if (url.hash !== location.hash) history[newEntry ? "pushState" : "replaceState"](null, "", url);
}
