// Picks the component for each of Python's views.

import type { FunctionComponent } from "preact";
import { Logo } from "../parts/controls/Icon";
import type { ScreenView } from "../wire";
import { words } from "../words";
import { ErrorScreen } from "./course/ErrorScreen";
import { Home } from "./course/Home";
import { Homework } from "./course/Homework";
import { UnitPage } from "./course/UnitPage";
import { DiceLab } from "./lab/DiceLab";
import { Lab } from "./lab/Lab";
import { Studio } from "./lab/Studio";
import { Lesson } from "./learning/Lesson";
import { MixedReview } from "./learning/MixedReview";
import { Practice } from "./learning/Practice";
import { Puzzles } from "./learning/Puzzles";
import { SentPractice } from "./learning/SentPractice";
import { GameConflict } from "./play/GameConflict";
import { Setup } from "./play/Setup";
import { LiveBoard } from "./table/LiveBoard";
import { Review } from "./table/Review";
import { Table } from "./table/Table";

/** It is given each view that no component here draws. Its bundle knows which those can be. */
export type ExtraScreenComponent = FunctionComponent<{ view: never }>;

export function Screen({
  view,
  ExtraScreen,
}: {
  view: ScreenView | null;
  ExtraScreen?: ExtraScreenComponent;
}) {
  switch (view?.screen) {
    case "home":
      return <Home view={view} />;
    case "unit":
      return <UnitPage view={view} />;
    case "homework":
      return <Homework view={view} />;
    case "sent-practice":
      return <SentPractice view={view} />;
    case "lesson":
      return <Lesson view={view} />;
    case "practice":
      return <Practice view={view} />;
    case "table":
      return <Table view={view} />;
    case "board":
      return <LiveBoard view={view} />;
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
      if (view && ExtraScreen) return <ExtraScreen view={view as never} />;
      return (
        <p class="fw-loading">
          <Logo />
          {words.loading}
        </p>
      );
  }
}
