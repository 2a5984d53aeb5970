import { useShell } from "../../context";
import { onVoilaPage } from "../../host/address";
import type { LinkState } from "../../host/link";
import { words } from "../../words";
import { Button } from "../controls/controls";

/** What went wrong, and the way on. */
export function Banners({ state: { trouble, notice } }: { state: LinkState }) {
  const { link } = useShell();
  const say = words.trouble;
  return (
    <div class="fw-banners">
      {trouble && (
        <div class="fw-banner" role="alert">
          <p>{trouble === "slow" && !onVoilaPage() ? say.slowInNotebook : say[trouble]}</p>
          {trouble === "slow" && <Button label={say.retry} onPress={() => link.retry()} />}
          {onVoilaPage() && <Button label={say.reload} onPress={() => location.reload()} />}
        </div>
      )}
      {notice && (
        <div class="fw-banner" role="alert">
          <p>{notice}</p>
          <Button label={words.close} onPress={() => link.tell("")} />
        </div>
      )}
    </div>
  );
}
