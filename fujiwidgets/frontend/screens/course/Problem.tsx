import { useShell } from "../../context";
import { Button, Go } from "../../parts/controls/controls";
import { Header } from "../../parts/frame/Header";
import { words } from "../../words";

export function Problem({ message }: { message: string }) {
  const { link, inCourse } = useShell();
  return (
    <>
      <Header title={words.trouble.problem} />
      <div class="fw-sheet fw-centred">
        <p class="fw-lead" role="alert">
          {message}
        </p>
        {inCourse ? (
          <Go to="" class="fw-button fw-primary">
            {words.allLessons}
          </Go>
        ) : (
          <Button label={words.trouble.retry} look="primary" onPress={() => link.retry()} />
        )}
      </div>
    </>
  );
}
