/** The last sentence is the question, and any before it set the scene. */
export function Question({
  kicker,
  sentences,
}: {
  kicker: (string | false | undefined)[];
  sentences: string[];
}) {
  const context = sentences.slice(0, -1).join(" ");
  return (
    <>
      <p class="fw-kicker">{kicker.filter(Boolean).join(" · ")}</p>
      <h2 tabIndex={-1} data-lead data-read>
        {context && <span>{context} </span>}
        {sentences.at(-1)}
      </h2>
    </>
  );
}
