import { Icon } from "../controls/Icon";

export function Verdict({ right, answer, tag }: { right: boolean; answer?: string; tag: string }) {
  return (
    <p class={`fw-verdict ${right ? "fw-right" : "fw-wrong"}`}>
      <span>{answer}</span>
      <b>
        <Icon name={right ? "check" : "cross"} />
        {tag}
      </b>
    </p>
  );
}
