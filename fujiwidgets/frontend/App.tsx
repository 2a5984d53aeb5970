// The root component: it picks the screen for Python's view, and adds the banners and dialogs.

import type { ComponentChild, FunctionComponent } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ShellContext } from "./context";
import type { Channel, ChannelState, PythonState } from "./host/channel";
import { Logo } from "./parts/controls/Icon";
import { Banners, PythonNote } from "./parts/frame/Banners";
import { Rules } from "./parts/frame/Rules";
import { SignedIn } from "./parts/frame/SignedIn";
import { useKeptFocus } from "./parts/hooks/focus";
import { useReadAloud } from "./parts/speech/ReadAloud";
import { type ExtraScreenComponent, Screen } from "./screens";
import { ErrorScreen } from "./screens/course/ErrorScreen";
import type { BoardView, EditorView, Games, RulesInForce, ScreenView } from "./wire";
import { words } from "./words";

/** What a notebook gives a widget, beside its messages. */
export interface Notebook {
  games: Games;
  /** Draws what the notebook keeps of the widget: a still, or a whole replay. */
  Offline: FunctionComponent;
  needsPython: boolean;
  python(): PythonState;
  inForce(): RulesInForce | undefined;
}

export function App({
  channel,
  state,
  ExtraScreen,
  notebook,
  status,
}: {
  channel: Channel;
  state: ChannelState;
  ExtraScreen?: ExtraScreenComponent;
  notebook?: Notebook;
  status?: ComponentChild;
}) {
  const { view, games, python } = state;
  const Offline = !view && (python || !notebook?.needsPython) ? notebook?.Offline : undefined;
  const [rules, setRules] = useState<{ game: string; rule?: string } | null>(null);
  const [crash, recover] = useErrorBoundary((error) => console.error(error));
  const frame = useRef<HTMLDivElement>(null);
  const page = view ? `${view.screen}#${view.address}` : "";
  const place = `${page}/${view && contentKey(view)}`;
  useKeptFocus(frame, place);
  useReadAloud(frame, place, channel.ownsAddress);

  useLayoutEffect(() => {
    setRules(null);
    recover();
    if (!channel.ownsAddress) return;
    const heading = frame.current?.querySelector("h1")?.textContent;
    document.title = heading && view?.screen !== "home" ? `${heading} · ${words.product}` : words.product;
    scrollTo(0, 0);
  }, [place]);

  const paused = view?.paused === true && view.student !== undefined;
  const showRules = (game: string, rule?: string) => setRules({ game, rule });
  return (
    <ShellContext.Provider
      value={{
        channel,
        games,
        inForce: view ? boardIn(view)?.rules : notebook?.inForce(),
        inCourse: view?.inCourse ?? false,
        canSave: view?.inCourse,
        showRules,
        paused,
        paced: view?.paced,
      }}
    >
      <div class="fw-frame" data-signed-in={view?.student && ""} ref={frame}>
        {view?.student && !paused && <SignedIn student={view.student} />}
        <Banners state={state} />
        {status}
        {crash ? (
          <ErrorScreen message={words.trouble.crashed} />
        ) : Offline ? (
          <Offline />
        ) : (
          <Screen view={view} ExtraScreen={ExtraScreen} />
        )}
        {python && <PythonNote python={python} isStill={!view} />}
        {paused && view.student && <Paused student={view.student} />}
        {rules && <Rules {...rules} onClose={() => setRules(null)} />}
      </div>
    </ShellContext.Provider>
  );
}

function boardIn(view: ScreenView): BoardView | undefined {
  if (view.screen === "editor") return view.preview ? boardIn(view.preview) : editorsBoard(view);
  if (view.screen === "table" || view.screen === "board") return view.board;
  if (view.screen === "review") return view.found?.board;
  if (view.screen === "lesson" && view.question) return view.question.board ?? undefined;
  return "step" in view ? view.step?.board : undefined;
}

const editorsBoard = ({ recording, moment, findings }: EditorView) =>
  (recording ?? moment ?? findings)?.board ?? undefined;

/** A value that changes when a screen shows something new at the same address, such as the next step. */
function contentKey(view: ScreenView): string | undefined {
  if (view.screen === "lesson") return (view.step ?? view.experiment ?? view.question)?.playbackId;
  if (view.screen === "studio") return view.key;
  if (view.screen === "teacher") return `${view.id}/${view.tab}`;
  if (view.screen === "review") return view.headline;
  return "step" in view ? view.step?.playbackId : undefined;
}

/** A modal dialog, so that the screen under it keeps whatever was half typed. */
function Paused({ student }: { student: NonNullable<ScreenView["student"]> }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const show = () => dialog.current?.showModal();
  useLayoutEffect(show, []);
  return (
    <dialog class="fw-paused" ref={dialog} aria-label={words.paused} onClose={show}>
      <SignedIn student={student} />
      <Logo />
      <h2>{words.paused}</h2>
    </dialog>
  );
}
