import { HandsSetup } from "../../HandsSetup";
import type { PositionSetup } from "../../types";
import { Card } from "../parts/Card";

export const flush: PositionSetup = (props) => (
  <HandsSetup {...props} draw={(card) => <Card value={Number(card)} />} nameOf={(card) => card} />
);
