// Reloading a page whose server may be restarting.

const POLL_MS = 1000;
/** What a proxy answers while the server behind it is down. */
const GATEWAY_ERRORS = [502, 504];

/** Reloads as soon as the server answers. Any sooner would leave an error page, which never tries again. */
export async function reloadWhenUp(onWait: () => void): Promise<void> {
  const asking = { method: "HEAD", cache: "no-store", redirect: "manual" } as const;
  for (;;) {
    const answer = await fetch(location.pathname, asking).catch(() => null);
    if (answer && !GATEWAY_ERRORS.includes(answer.status)) return location.reload();
    onWait();
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}
