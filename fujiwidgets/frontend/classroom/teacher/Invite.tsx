// The Invite tab: the class's address and QR code, and who has joined.

import { useShell } from "../../context";
import { Button } from "../../parts/controls/buttons";
import type { TabProps } from "./props";
import { inviteWords } from "./words";

export function Invite({ view: { invitation, students, seats }, nameOf }: TabProps) {
  const { channel } = useShell();
  const say = inviteWords;
  if (!invitation) return null;
  return (
    <div class="fw-page fw-invite">
      <img src={invitation.qr} alt={say.qr(invitation.url)} />
      <div>
        <p class="fw-kicker">{say.scan}</p>
        <h2>{invitation.url}</h2>
        {invitation.isPrivate && <p class="fw-note fw-hint">{say.isPrivate}</p>}
        {invitation.others.length > 0 && <p class="fw-aside">{say.others(invitation.others)}</p>}
        <h3>{say.joined(students.length, seats)}</h3>
        <p class="fw-names" translate={false}>
          {students.map(({ id }) => (
            <bdi key={id} class="fw-chip">
              {nameOf(id)}
            </bdi>
          ))}
        </p>
        <Button label={say.next} look="primary" onPress={() => channel.send("tab", { tab: "lessons" })} />
      </div>
    </div>
  );
}
