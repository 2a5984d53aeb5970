import { useState } from "preact/hooks";
import { useShell } from "../../context";
import { showAddress } from "../../host/address";
import { ConfirmDialog } from "../controls/ConfirmDialog";
import { Icon } from "../controls/Icon";
import { signedInWords } from "./words";

const say = signedInWords;

/** Shows who is signed in. It is on every screen, since a shared tablet may be left on any of them. */
export function SignedIn({ student: { nickname, of } }: { student: { nickname: string; of: string } }) {
  const { channel } = useShell();
  const [asking, setAsking] = useState(false);
  const answer = (isYes: boolean) => {
    setAsking(false);
    if (!isYes) return;
    // Clear the address, or the next student would start on this one's screen.
    showAddress("", false);
    channel.send("sign_out");
  };
  return (
    <div class="fw-signed-in">
      <Icon name="person" />
      <bdi translate={false}>{nickname}</bdi>
      <bdi class="fw-of" translate={false}>
        {of}
      </bdi>
      <button type="button" class="fw-link" onClick={() => setAsking(true)}>
        {say.notYou}
      </button>
      {asking && (
        <ConfirmDialog
          title={say.really(nickname)}
          note={say.note(nickname)}
          yes={say.signOut}
          no={say.stay}
          onAnswer={answer}
        />
      )}
    </div>
  );
}
