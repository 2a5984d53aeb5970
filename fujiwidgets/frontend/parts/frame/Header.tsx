import type { ComponentChildren } from "preact";
import { useShell } from "../../context";
import { words } from "../../words";
import { Button, type ButtonProps, CourseLink } from "../controls/buttons";
import { Icon, Logo } from "../controls/Icon";
import { ReadAloudButton } from "../speech/ReadAloud";

interface HeaderProps {
  game?: string;
  title: string;
  /** The address that the link at its start leads to. It is the game's page by default. */
  back?: string;
  /** What to call the page at `back`, if it is neither a game's nor the front page. */
  backTitle?: string;
  /** A way out that takes the link's place, for a screen that was opened from inside another. */
  leave?: Pick<ButtonProps, "label" | "onPress">;
  /** A button that comes last. */
  /** The page has its own way to save progress. */
  savesItself?: boolean;
  menu?: ComponentChildren;
  children?: ComponentChildren;
}

export function Header({
  game,
  title,
  back = game ?? "",
  backTitle,
  leave,
  menu,
  savesItself,
  children,
}: HeaderProps) {
  const { channel, games, inCourse, canSave, showRules } = useShell();
  const place = backTitle ?? games[back]?.title ?? words.product;
  const trail = (
    <>
      <Logo />
      {place !== title && <span>{place}</span>}
    </>
  );
  return (
    <div class="fw-header">
      {leave ? (
        <Button {...leave} icon="back" look="quiet" shrinks />
      ) : inCourse ? (
        <CourseLink to={back} class="fw-trail" label={words.backTo(place)}>
          <Icon name="back" />
          {trail}
        </CourseLink>
      ) : (
        <span class="fw-trail">{trail}</span>
      )}
      <h1 tabIndex={-1}>{title}</h1>
      {children}
      <ReadAloudButton />
      {canSave && !savesItself && (
        <Button label={words.saveProgress} icon="save" bare onPress={() => channel.send("save_progress")} />
      )}
      {game && <Button label={words.rules} icon="book" look="quiet" onPress={() => showRules(game)} />}
      {menu}
    </div>
  );
}
