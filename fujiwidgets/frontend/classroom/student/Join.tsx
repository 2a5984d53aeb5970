// The screens that a student sees before being let into a class.

import { useEffect, useState } from "preact/hooks";
import { useShell } from "../../context";
import { currentAddress } from "../../host/address";
import { Button } from "../../parts/controls/buttons";
import { Summit } from "../../parts/frame/art";
import { forgetDrafts } from "../../screens/learning/drafts";
import type { FindClassView, JoinView } from "../../wire";
import { joinWords } from "./words";

const say = joinWords;

export function Join({ view }: { view: JoinView }) {
  const { channel } = useShell();
  // The next student on a shared tablet must not find the last one's words.
  useEffect(forgetDrafts, []);
  const [withCode, setWithCode] = useState(false);
  const [typed, setTyped] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    const address = currentAddress();
    if (withCode) channel.send("use_code", { code: typed, address });
    else channel.send("join", { nickname: typed, address });
  };
  const switchOver = () => {
    setWithCode(!withCode);
    setTyped("");
  };
  return (
    <form class="fw-sheet fw-centred fw-door" onSubmit={submit}>
      <Summit />
      <h1 tabIndex={-1}>{say.title(view.name)}</h1>
      {(view.full || view.closed) && !withCode ? (
        <p class="fw-lead">{view.closed ? say.closed : say.full}</p>
      ) : (
        <>
          <label class="fw-seed">
            <b>{withCode ? say.code : say.nickname}</b>
            <input
              type="text"
              autoComplete="off"
              autoCapitalize={withCode ? "characters" : "words"}
              spellcheck={false}
              required
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          </label>
          <button type="submit" class="fw-button fw-primary">
            {say.enter}
          </button>
          <p class="fw-aside">{withCode ? say.codeNote : say.privacy}</p>
        </>
      )}
      <Button label={withCode ? say.isNew : say.hasJoined} look="quiet" onPress={switchOver} />
    </form>
  );
}

export function FindClass({ view }: { view: FindClassView }) {
  const [typed, setTyped] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    // Whoever types the whole address means its last part.
    const code = typed.normalize("NFKC").split("/").filter(Boolean).pop()?.replace(/\W/g, "") ?? "";
    location.assign(`/${code.padEnd(6, "0").slice(0, 8)}/`);
  };
  return (
    <form class="fw-sheet fw-centred fw-door" onSubmit={submit}>
      <Summit />
      <h1 tabIndex={-1}>{say.find}</h1>
      {view.isWrong && <p class="fw-note fw-wrong">{say.noSuchClass}</p>}
      {view.known.map(({ name, path }) => (
        <a key={path} class="fw-button" href={path}>
          {say.backTo(name)}
        </a>
      ))}
      <label class="fw-seed">
        <b>{say.classCode}</b>
        <input
          type="text"
          autoComplete="off"
          autoCapitalize="off"
          spellcheck={false}
          required
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="fw-button fw-primary">
        {say.go}
      </button>
      <p class="fw-aside">{say.whereIsCode}</p>
    </form>
  );
}

export function Waiting({ message }: { message: string }) {
  return (
    <div class="fw-sheet fw-centred fw-door" role="status">
      <Summit />
      <h1 tabIndex={-1}>{message}</h1>
    </div>
  );
}
