import { useShell } from "../../context";
import { Button, CourseLink } from "../../parts/controls/buttons";
import { Header } from "../../parts/frame/Header";
import { words } from "../../words";

export function ErrorScreen({ message }: { message: string }) {
  const { channel, inCourse } = useShell();
  return (
    <>
      <Header title={words.trouble.problem} />
      <div class="fw-sheet fw-centred">
        <p class="fw-lead" role="alert">
          {message}
        </p>
        {inCourse ? (
          <CourseLink to="" class="fw-button fw-primary">
            {words.allLessons}
          </CourseLink>
        ) : (
          <Button label={words.trouble.retry} look="primary" onPress={() => channel.tryAgain()} />
        )}
      </div>
    </>
  );
}
