import { useShell } from "../../context";
import { onVoilaPage } from "../../host/address";
import type { ChannelState } from "../../host/channel";
import { words } from "../../words";
import { Button } from "../controls/buttons";

/** Connection errors and notices, with buttons to retry or dismiss them. */
export function Banners({ state: { trouble, notice } }: { state: ChannelState }) {
  const { channel } = useShell();
  const say = words.trouble;
  return (
    <div class="fw-banners">
      {trouble && (
        <div class="fw-banner" role="alert">
          <p>{trouble === "slow" && !onVoilaPage() ? say.slowInNotebook : say[trouble]}</p>
          {trouble === "slow" && <Button label={say.retry} onPress={() => channel.tryAgain()} />}
          {onVoilaPage() && <Button label={say.reload} onPress={() => location.reload()} />}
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
