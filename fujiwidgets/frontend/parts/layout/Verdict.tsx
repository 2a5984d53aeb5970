import { Icon } from "../controls/Icon";

interface VerdictProps {
  right: boolean;
  answer?: string;
  tag: string;
  /** The players' names. An answer that is only a name, a card or a number is not translated. */
  names?: string[];
}

export function Verdict({ right, answer = "", tag, names = [] }: VerdictProps) {
  return (
    <p class={`fw-verdict ${right ? "fw-right" : "fw-wrong"}`}>
      <span translate={/[a-z]{2}/.test(answer) && !names.includes(answer)}>{answer}</span>
      <b>
        <Icon name={right ? "check" : "cross"} />
        {tag}
      </b>
    </p>
  );
}
