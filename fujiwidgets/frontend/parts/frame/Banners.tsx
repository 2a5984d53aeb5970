import { useState } from "preact/hooks";
import { useShell } from "../../context";
import { onVoilaPage } from "../../host/address";
import type { ChannelState, PythonState } from "../../host/channel";
import { reloadWhenUp } from "../../host/reload";
import { words } from "../../words";
import { Button } from "../controls/buttons";

/** Connection errors and notices, with buttons to retry or dismiss them. */
export function Banners({ state: { trouble, notice } }: { state: ChannelState }) {
  const { channel } = useShell();
  const say = words.trouble;
  const [isServerDown, setServerDown] = useState(false);
  return (
    <div class="fw-banners">
      {trouble && (
        <div class="fw-banner" role="alert">
          <p>{isServerDown ? say.serverDown : say[trouble]}</p>
          {trouble === "slow" && <Button label={say.retry} onPress={() => channel.tryAgain()} />}
          {onVoilaPage() && !isServerDown && (
            <Button label={say.reload} onPress={() => reloadWhenUp(() => setServerDown(true))} />
          )}
        </div>
      )}
      {notice && (
        <div class="fw-banner" role="alert">
          <p>{notice}</p>
          <Button label={words.close} onPress={() => channel.showNotice("")} />
        </div>
      )}
    </div>
  );
}

/** In a notebook, why Python has not answered. It is nobody's fault, so it is said quietly. */
export function PythonNote({ python, isStill }: { python: PythonState; isStill: boolean }) {
  return (
    <p class="fw-python-note" role="status" data-floats={!isStill || undefined}>
      {(isStill ? words.still : words.python)[python]}
    </p>
  );
}
