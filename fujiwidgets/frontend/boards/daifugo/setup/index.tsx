import type { CardLayout } from "../../../wire";
import { HandsSetup } from "../../HandsSetup";
import type { PositionSetup } from "../../types";
import { Card, cardName } from "../parts/Card";
import { rankingWords as say } from "./words";

export const daifugo: PositionSetup = (props) => {
  const { place, names } = props;
  const ranking = (props.layout as CardLayout).ranking ?? [];
  const lastPlace = (seat: number) =>
    ranking.length > 0 && (
      <select
        class="fw-last-place"
        aria-label={say.placeOf(names[seat] ?? "")}
        value={ranking.indexOf(seat)}
        onChange={(event) => place({ verb: "rank", seat, value: event.currentTarget.value })}
      >
        {ranking.map((_, rank) => (
          <option key={rank} value={rank}>
            {say.places[rank]}
          </option>
        ))}
      </select>
    );
  return (
    <HandsSetup {...props} draw={(card) => <Card code={card} />} nameOf={cardName} beside={lastPlace}>
      <label>
        <input
          type="checkbox"
          checked={ranking.length > 0}
          onChange={(event) => place({ verb: "ranked", value: event.currentTarget.checked ? "yes" : "" })}
        />
        {say.laterDeal}
      </label>
    </HandsSetup>
  );
};
