import type { ComponentChildren } from "preact";
import { Button } from "../../../parts/controls/buttons";
import { Dialog } from "../../../parts/controls/Dialog";
import { Icon } from "../../../parts/controls/Icon";
import { words } from "../../../words";
import { nameOf } from "../../labels";
import type { Seat } from "../../types";
import { Avatar } from "../art/Avatar";
import { Picture } from "../art/Picture";
import { fujiWords } from "../words";
import { useGear } from "./gear";
import type { Props } from "./props";
import { Seating } from "./Scoring";
import { StaminaGuide } from "./StaminaGuide";
import { memberAt } from "./tiles";

const say = fujiWords;

/** The words behind a player's pictures. */
export function PlayerDialog(props: Props & { seat: Seat; onClose(): void }) {
  const { scene, board, seat } = props;
  const gear = useGear();
  const { skill, cards, injuries, bars, bandaged, stamina, holds } = memberAt(scene, seat);
  const entry = (picture: ComponentChildren, title: string, ...lines: (string | false)[]) => (
    <li key={title}>
      {picture}
      <b>{title}</b>
      <span>{lines.filter(Boolean).join(" ")}</span>
    </li>
  );
  const described = (name: string, ...notes: (string | false)[]) =>
    entry(<Picture name={name} />, gear(name).title, gear(name).text, ...notes);
  return (
    <Dialog title={say.about(nameOf(board, seat))} onClose={props.onClose}>
      {(close) => (
        <>
          <ol class="fw-belongings">
            {skill &&
              entry(
                <Avatar seat={seat} skill={skill} />,
                gear(skill).title,
                gear(skill).text,
                injuries.includes("amnesia") && say.forgotten,
              )}
            {cards.map(({ name, fresh, worn }) => described(name, fresh && say.fresh, worn && say.worn))}
            {bars > 0 && entry(<Picture name="bar" />, say.bars(bars), say.drafts.bar.text)}
            {bandaged && entry(<Picture name="first-aid-kit" />, say.bandaged, say.bandagedText)}
            {injuries.map((name) => described(name))}
            {holds > 0 && entry(<Icon name="die" />, say.holds(holds))}
            {entry(<Icon name="heart" />, say.stamina(stamina), say.staminaText)}
          </ol>
          <StaminaGuide scene={scene} />
          {scene.team.length > 3 && <Seating {...props} />}
          <div class="fw-actions">
            <Button label={words.close} look="primary" onPress={close} />
          </div>
        </>
      )}
    </Dialog>
  );
}
