// The games of a test that are worth watching, and a way to any other.

import type { ComponentChildren } from "preact";
import { Button } from "../../parts/controls/buttons";
import type { Send } from "../../parts/hooks/longJob";
import { useRemembered } from "../../parts/hooks/remembered";
import type { FindingsView, TellingView } from "../../wire";
import { findingsWords as say } from "./words";

const ANY = "any";
const SIDES = ["rival", "own"] as const;
const [WIDTH, HEIGHT, GAP] = [300, 100, 2.5];

interface Props {
  findings: FindingsView;
  design: string;
  send: Send;
}

export function Tellings({ findings, design, send, children }: Props & { children: ComponentChildren }) {
  const [kind, setKind] = useRemembered(`${design}/telling`, "");
  const { tellings } = findings;
  const telling = kind === ANY ? undefined : (tellings.find((it) => it.kind === kind) ?? tellings[0]);
  return (
    <div class="fw-tellings">
      <div class="fw-tellings-top">
        <fieldset class="fw-pills" aria-label={say.tellings}>
          {[...tellings, { kind: ANY, tab: say.anyGame }].map((it) => (
            <button
              key={it.kind}
              type="button"
              aria-pressed={it.kind === (telling?.kind ?? ANY)}
              onClick={() => setKind(it.kind)}
            >
              {it.tab}
            </button>
          ))}
        </fieldset>
        {children}
      </div>
      {telling ? (
        <div class="fw-telling">
          <Standings telling={telling} />
          <p>
            <strong>{telling.title}</strong>
            {telling.sentence}
          </p>
          <Button
            label={say.watch}
            icon="play"
            onPress={() => send("watch", { side: "own", number: telling.number })}
          />
        </div>
      ) : (
        <AnyGame findings={findings} design={design} send={send} />
      )}
    </div>
  );
}

function Standings({ telling: { lines, names, star, standing } }: { telling: TellingView }) {
  const most = Math.max(1, ...lines.flat());
  const points = (line: number[]) =>
    line
      .map((value, at) => `${(WIDTH * at) / (line.length - 1 || 1)},${HEIGHT * (1 - value / most)}`)
      .join(" ");
  // The seat that the story is about is drawn last, so that nothing hides it.
  const seats = [...lines.keys()].sort((one, other) => Number(one === star) - Number(other === star));
  // Seats with equal standings would hide each other's lines.
  const apart = (seat: number) => `translate(0 ${(GAP * (2 * seat + 1 - lines.length)) / 2})`;
  const tone = (seat: number) => (seat === star ? "star" : seats.indexOf(seat) % 4);
  return (
    <div class="fw-standings" role="img" aria-label={say.chart(standing)}>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        {seats.map((seat) => (
          <polyline
            key={seat}
            data-tone={tone(seat)}
            points={points(lines[seat] ?? [])}
            transform={apart(seat)}
          />
        ))}
      </svg>
      <p>
        <span>{`${standing}:`}</span>
        {names.map((name, seat) => (
          <b key={name} data-tone={tone(seat)} translate={false}>
            {name}
          </b>
        ))}
      </p>
    </div>
  );
}

function AnyGame({ findings, design, send }: Props) {
  const [number, setNumber] = useRemembered(`${design}/game`, "1");
  return (
    <div class="fw-any-game">
      <label class="fw-seed">
        <input
          type="text"
          inputMode="numeric"
          aria-label={say.which}
          value={number}
          onInput={(event) => setNumber(event.currentTarget.value)}
        />
        <span class="fw-aside">{say.whichNote(findings.games)}</span>
      </label>
      {SIDES.map((side, place) => (
        <Button
          key={side}
          label={findings.names[place] ?? ""}
          icon="play"
          onPress={() => send("watch", { side, number })}
        />
      ))}
    </div>
  );
}
