import { useState } from "preact/hooks";
import { useShell } from "../../context";
import { showAddress } from "../../host/address";
import { storedValue } from "../../host/storedValue";
import type { PracticeOffer, SignedInAs } from "../../wire";
import { ConfirmDialog } from "../controls/ConfirmDialog";
import { Icon } from "../controls/Icon";
import { signedInWords } from "./words";

const say = signedInWords;

const offered = storedValue(() => sessionStorage, "fujiwidgets-practice-offered");

/** It asks once, over whatever the student is doing, and then stays as a link. */
function Offer({ practice }: { practice: PracticeOffer }) {
  const { channel } = useShell();
  const [isAsking, setAsking] = useState(offered.get() !== practice.id);
  const answer = (isYes: boolean) => {
    offered.set(practice.id);
    setAsking(false);
    if (isYes) channel.send("begin_practice");
  };
  return (
    <>
      <button type="button" class="fw-link" onClick={() => answer(true)}>
        {say.practice}
      </button>
      {isAsking && (
        <ConfirmDialog
          title={say.offer}
          note={say.offerNote(practice.topic)}
          yes={say.begin}
          no={say.later}
          onAnswer={answer}
        />
      )}
    </>
  );
}

/** Shows who is signed in. It is on every screen, since a shared tablet may be left on any of them. */
export function SignedIn({ student: { nickname, of, practice } }: { student: SignedInAs }) {
  const { channel, paused } = useShell();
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
      {practice && !paused && <Offer key={practice.id} practice={practice} />}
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
