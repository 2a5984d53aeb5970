// The root component: it picks the screen for Python's view, and adds the banners and dialogs.

import type { ComponentType } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ShellContext } from "./context";
import type { Channel, ChannelState } from "./host/channel";
import { Logo } from "./parts/controls/Icon";
import { Banners } from "./parts/frame/Banners";
import { Rules } from "./parts/frame/Rules";
import { SignedIn } from "./parts/frame/SignedIn";
import { useKeptFocus } from "./parts/hooks/focus";
import { ErrorScreen } from "./screens/course/ErrorScreen";
import { Home } from "./screens/course/Home";
import { DiceLab } from "./screens/lab/DiceLab";
import { Lab } from "./screens/lab/Lab";
import { Studio } from "./screens/lab/Studio";
import { Lesson } from "./screens/learning/Lesson";
import { MixedReview } from "./screens/learning/MixedReview";
import { Practice } from "./screens/learning/Practice";
import { Puzzles } from "./screens/learning/Puzzles";
import { GameConflict } from "./screens/play/GameConflict";
import { Setup } from "./screens/play/Setup";
import { Review } from "./screens/table/Review";
import { Table } from "./screens/table/Table";
import type { BoardView, ClassView, ScreenView } from "./wire";
import { words } from "./words";

export type ExtraScreenComponent = ComponentType<{ view: ClassView }>;

export function App({
  channel,
  state,
  ExtraScreen,
}: {
  channel: Channel;
  state: ChannelState;
  ExtraScreen?: ExtraScreenComponent;
}) {
  const { view, games } = state;
  const [rules, setRules] = useState<{ game: string; rule?: string } | null>(null);
  const [crash, recover] = useErrorBoundary((error) => console.error(error));
  const frame = useRef<HTMLDivElement>(null);
  const page = view ? `${view.screen}#${view.address}` : "";
  const place = `${page}/${view && contentKey(view)}`;
  useKeptFocus(frame, place);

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
        inForce: view ? boardIn(view)?.rules : undefined,
        inCourse: view?.inCourse ?? false,
        showRules,
        paused,
        paced: view?.paced,
      }}
    >
      <div class="fw-frame" data-signed-in={view?.student && ""} ref={frame}>
        {view?.student && !paused && <SignedIn student={view.student} />}
        <Banners state={state} />
        {crash ? (
          <ErrorScreen message={words.trouble.crashed} />
        ) : (
          <Screen view={view} ExtraScreen={ExtraScreen} />
        )}
        {paused && view.student && <Paused student={view.student} />}
        {rules && <Rules {...rules} onClose={() => setRules(null)} />}
      </div>
    </ShellContext.Provider>
  );
}

function boardIn(view: ScreenView): BoardView | undefined {
  if (view.screen === "table") return view.board;
  if (view.screen === "review") return view.found?.board;
  if (view.screen === "teacher") return view.projected?.step?.board;
  return "step" in view ? view.step?.board : undefined;
}

/** A value that changes when a screen shows something new at the same address, such as the next step. */
function contentKey(view: ScreenView): string | undefined {
  if (view.screen === "lesson") return (view.step ?? view.experiment)?.playbackId;
  if (view.screen === "studio") return view.key;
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

function Screen({ view, ExtraScreen }: { view: ScreenView | null; ExtraScreen?: ExtraScreenComponent }) {
  switch (view?.screen) {
    case "home":
      return <Home view={view} />;
    case "lesson":
      return <Lesson view={view} />;
    case "practice":
      return <Practice view={view} />;
    case "table":
      return <Table view={view} />;
    case "review":
      return <Review view={view} />;
    case "puzzles":
      return <Puzzles view={view} />;
    case "mixed":
      return <MixedReview view={view} />;
    case "setup":
      return <Setup key={view.game} view={view} />;
    case "conflict":
      return <GameConflict view={view} />;
    case "dice":
      return <DiceLab view={view} />;
    case "lab":
      return <Lab view={view} />;
    case "studio":
      return <Studio key={`${view.game}/${view.key}`} view={view} />;
    case "problem":
      return <ErrorScreen message={view.message} />;
    default:
      if (view && ExtraScreen) return <ExtraScreen view={view} />;
      return (
        <p class="fw-loading">
          <Logo />
          {words.loading}
        </p>
      );
  }
}
