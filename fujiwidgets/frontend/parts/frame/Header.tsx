import type { ComponentChildren } from "preact";
import { useShell } from "../../context";
import { words } from "../../words";
import { Button, CourseLink } from "../controls/buttons";
import { Icon, Logo } from "../controls/Icon";

export function Header({
  game,
  title,
  back = game,
  children,
}: {
  game?: string;
  title: string;
  /** The address that the link at its start leads to. It is the game's page by default. */
  back?: string;
  children?: ComponentChildren;
}) {
  const { games, inCourse, showRules } = useShell();
  const trail = (
    <>
      <Logo />
      <span class="fw-trail-game">{(game && games[game]?.title) || words.product}</span>
      <Icon name="forward" />
    </>
  );
  return (
    <div class="fw-header">
      {inCourse ? (
        <CourseLink
          to={back ?? ""}
          class="fw-trail"
          label={`${(game && games[game]?.title) || words.product}: ${words.allLessons}`}
        >
          {trail}
        </CourseLink>
      ) : (
        <span class="fw-trail">{trail}</span>
      )}
      <h1 tabIndex={-1}>{title}</h1>
      {children}
      {game && <Button label={words.rules} icon="book" look="quiet" onPress={() => showRules(game)} />}
    </div>
  );
}
