import { Die } from "./dice";

export const MOST_DICE = 6;

const FACES = [..."BYP"].flatMap((colour) => [..."123456"].map((value) => colour + value));

/** Every face that a die can show, to pick from. */
export function FacePalette({ label, onPick }: { label: string; onPick(face: string): void }) {
  return (
    <fieldset class="fw-palette fw-faces-palette">
      <legend>{label}</legend>
      {FACES.map((face) => (
        <button key={face} type="button" data-rapid onClick={() => onPick(face)}>
          <Die face={face} />
        </button>
      ))}
    </fieldset>
  );
}
