// Links to the position on a table, and to its whole game.

import { useRef, useState } from "preact/hooks";
import { linkTo } from "../../host/address";
import { shareWords } from "./words";

const say = shareWords;

export function Share({ links }: { links: { position?: string; game?: string } }) {
  return (
    <div class="fw-note fw-hint fw-share">
      {(["position", "game"] as const).map(
        (kind) =>
          links[kind] && <Copyable key={links[kind]} what={say.kinds[kind]} text={linkTo(links[kind])} />,
      )}
      <small>{say.note}</small>
    </div>
  );
}

export function Copyable({ what, text }: { what: string; text: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  // The Clipboard API needs HTTPS, and inside a frame the embedding site's permission.
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      field.current?.select();
      setCopied(document.execCommand("copy"));
    }
  };
  return (
    <div>
      <label>
        <b>{what}</b>
        <input ref={field} type="text" readOnly value={text} onFocus={() => field.current?.select()} />
      </label>
      <button
        type="button"
        class="fw-button"
        aria-label={copied ? undefined : say.copy(what)}
        onBlur={() => setCopied(false)}
        onClick={copy}
      >
        {copied ? say.copied : say.copyShort}
      </button>
    </div>
  );
}
