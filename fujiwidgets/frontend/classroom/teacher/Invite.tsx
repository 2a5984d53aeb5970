// The class's address and QR code, who has joined, and who else may.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useShell } from "../../context";
import { Button } from "../../parts/controls/buttons";
import type { ClassStatus, Invitation } from "../../wire";
import { Field, Menu } from "./Field";
import { namesIn, type TabProps } from "./props";
import { inviteWords } from "./words";

const say = inviteWords;

export function Invite({ view }: TabProps) {
  const { channel } = useShell();
  const [seats, setSeats] = useState(`${view.seats}`);
  const { invitation, isClosed } = view;
  if (!invitation) return null;
  const { addresses, isPrivate } = invitation;
  const changeSeats = (event: Event) => {
    event.preventDefault();
    channel.send("seats", { seats });
  };
  return (
    <Welcome view={view} invitation={invitation}>
      <LetIn invitation={invitation} />
      {!isPrivate && addresses.length > 1 && (
        <Menu
          label={say.otherAddress}
          value={addresses.find(({ isChosen }) => isChosen)?.address ?? ""}
          onChoose={(address) => channel.send("invite_at", { address })}
        >
          {addresses.map(({ address }) => (
            <option key={address} translate={false}>
              {address}
            </option>
          ))}
        </Menu>
      )}
      <form class="fw-actions fw-form-row" onSubmit={changeSeats}>
        <Field label={say.seats} class="fw-short" value={seats} onType={setSeats} />
        {seats !== `${view.seats}` && (
          <button type="submit" class="fw-button">
            {say.changeSeats}
          </button>
        )}
        <Button
          label={isClosed ? say.open : say.close}
          onPress={() => channel.send("door", { closed: !isClosed })}
        />
        <Button
          label={say.next}
          look={isPrivate ? "plain" : "primary"}
          onPress={() => channel.send("tab", { tab: "class" })}
        />
      </form>
    </Welcome>
  );
}

/** Until this is pressed, only the teacher's own computer can reach the class. */
export function LetIn({ invitation: { isPrivate, addresses } }: { invitation: Invitation }) {
  const { channel } = useShell();
  const address = addresses[0]?.address;
  if (!isPrivate) return null;
  return (
    <div class="fw-note fw-hint fw-let-in">
      <p>{address ? say.isPrivate : say.noNetwork}</p>
      {address && (
        <Button label={say.letIn} look="primary" onPress={() => channel.send("invite_at", { address })} />
      )}
    </div>
  );
}

export function Welcome(props: { view: ClassStatus; invitation: Invitation; children?: ComponentChildren }) {
  const { view, invitation } = props;
  const nameOf = namesIn(view);
  return (
    <div class="fw-page fw-invite">
      <img
        src={invitation.qr}
        alt={say.qr(invitation.url)}
        data-off={invitation.isPrivate || view.isClosed || undefined}
      />
      <div>
        <p class="fw-kicker">{view.isClosed ? say.isClosed : invitation.isPrivate ? say.notYet : say.scan}</p>
        <h2 translate={false}>
          {/* A line may break before the class's code, and nowhere else. */}
          {invitation.url.match(/^.*:\d+\/|.+/g)?.map((part) => (
            <span key={part}>{part}</span>
          ))}
        </h2>
        <h3>{say.joined(view.seatsTaken, view.seats)}</h3>
        <p class="fw-names fw-who" translate={false}>
          {view.students
            .filter(({ hasSeat }) => hasSeat)
            .map(({ id }) => (
              <bdi key={id} class="fw-chip">
                {nameOf(id)}
              </bdi>
            ))}
        </p>
        {props.children}
      </div>
    </div>
  );
}
