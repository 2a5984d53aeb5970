// Reads and writes the URL's hash. A widget may change it only on a Voila page, never in a notebook.

let owner: object | null = null;

export const onVoilaPage = () => document.body.dataset.voila !== undefined;

/** Whether the hash names a place in the notebook's own prose, as a table of contents does. */
export const isAtAnchor = () => document.querySelector(".fw-static :target, .fw-output :target") !== null;

export const currentAddress = () => (isAtAnchor() ? "" : location.hash.slice(1));

const IN_A_HUB = /\/user\/([^/]+)\/.*/;

export const hubUser = () => location.pathname.match(IN_A_HUB)?.[1];

/** A URL to share. On a JupyterHub it redirects each recipient to their own server. */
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
