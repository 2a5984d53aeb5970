// The strip at the foot of a board: one sentence, and the controls that step through its events.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Playback } from "../../boards/types";
import { Button, Toggle } from "../controls/buttons";
import { Icon, type IconName } from "../controls/Icon";
import { playbackWords } from "./words";

const say = playbackWords;

interface BoardBarProps {
  caption: string;
  /** Controls beside the sentence. A phone shows them only when asked, or if `startsOpen`. */
  children?: ComponentChildren;
  opener?: { label: string; icon: IconName };
  startsOpen?: boolean;
  /** Set while the sentences follow each other too fast to be read aloud. */
  isHurried?: boolean;
}

export function BoardBar({ caption, children, opener, startsOpen = false, isHurried }: BoardBarProps) {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <div class="fw-player" data-open={isOpen || undefined}>
      <p class="fw-narration" role="status" aria-live="polite" data-read={!isHurried || undefined}>
        {caption}
      </p>
      {children && opener && (
        <Toggle
          class="fw-opener"
          label={opener.label}
          aria-expanded={isOpen}
          onPress={() => setOpen(!isOpen)}
        >
          <Icon name={opener.icon} />
        </Toggle>
      )}
      {children}
    </div>
  );
}

interface PlaybackBarProps {
  playback: Playback;
  /** Shown instead of the current event's text. */
  caption?: string;
  /** Set while a question is asked, since stepping would answer it. */
  frozen?: boolean;
  startsOpen?: boolean;
}

export function PlaybackBar({ playback, caption, frozen, startsOpen }: PlaybackBarProps) {
  return (
    <BoardBar
      caption={caption ?? playback.frame.text}
      opener={{ label: say.open, icon: "history" }}
      startsOpen={startsOpen}
      isHurried={playback.playing}
    >
      {!frozen && playback.last > 0 && <Transport playback={playback} />}
    </BoardBar>
  );
}

function Transport({ playback }: { playback: Playback }) {
  const { index, last, playing, seek, toggle } = playback;
  return (
    <fieldset class="fw-transport" aria-label={say.label}>
      <Button label={say.first} icon="first" bare rapid off={!index} onPress={() => seek(0)} />
      <Button label={say.back} icon="back" bare rapid off={!index} onPress={() => seek(index - 1)} />
      <Button
        label={playing ? say.pause : say.play}
        icon={playing ? "pause" : "play"}
        bare
        rapid
        onPress={toggle}
      />
      <Button
        label={say.forward}
        icon="forward"
        bare
        rapid
        off={index === last}
        onPress={() => seek(index + 1)}
      />
      <input
        type="range"
        aria-label={say.scrub}
        aria-valuetext={say.place(index, last)}
        max={last}
        value={index}
        style={{ "--filled": `${(100 * index) / last}%` }}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <Toggle label={say.fast} aria-pressed={playback.fast} onPress={playback.toggleFast}>
        <Icon name="fast" />
      </Toggle>
    </fieldset>
  );
}
