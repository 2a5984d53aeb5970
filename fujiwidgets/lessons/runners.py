"""The runners that take a step's answers, and give hints and feedback. An experiment has its own."""

from dataclasses import dataclass, replace

from fujiwidgets.engine.game import history_of
from fujiwidgets.engine.hooks import HouseRule
from fujiwidgets.engine.seats import Seat, Seats
from fujiwidgets.engine.speech import listed
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import IllegalMove, InputError
from fujiwidgets.lessons import outcomes, own_questions, own_rules, wording
from fujiwidgets.lessons.attempts import Attempt, RawAnswer, StepRunner
from fujiwidgets.lessons.diagnosis import Diagnosis, diagnose_answer, diagnose_miss, diagnose_refusal, exposes
from fujiwidgets.lessons.experiments import ExperimentRunner
from fujiwidgets.lessons.files.checker import sentences
from fujiwidgets.lessons.lesson import (
    Choice,
    Do,
    Experiment,
    Number,
    OwnQuestion,
    Play,
    Predict,
    Reflect,
    Step,
    Task,
    Watch,
)
from fujiwidgets.lessons.lines import MoveSequence, count_ways, is_finished, play_line, shortfalls, solutions
from fujiwidgets.lessons.overlooking import deciding_rule, overlooked_in_miss
from fujiwidgets.spec.rules_in_force import rule_text
from fujiwidgets.spec.teaching import AnswerForm, Prediction

MOST_HINTS = 3
"""A task has three hints, taken in order: the rule, where to look, and the answer."""
LONGEST_REFLECTION = 500
LARGEST_NUMBER = 999
LONGEST_FEEDBACK, LONGEST_HINT = 200, 140
"""The characters that fit beside a board on a phone."""


@dataclass(frozen=True, slots=True)
class Feedback:
    """What the learner is told about an answer."""

    right: bool
    headline: str
    body: str
    rule: str
    """The id of the rule or house rule to show with it."""
    diagnosis: str | None = None


@dataclass(frozen=True, slots=True)
class Hint:
    """A hint's text, with the seats or pieces to highlight and any move to suggest."""

    text: str
    lit: Seats = ()
    move: str | None = None


class ReflectRunner(StepRunner):
    """Runs a `reflect` step: takes the learner's text, and does not mark it."""

    step: Reflect
    written: str | None = None

    def write(self, text: object) -> None:
        if isinstance(text, str) and _is_only(text, self.step.starters):
            raise InputError(wording.FINISH_THE_SENTENCE)
        self.repeat(text)

    def repeat(self, given: object) -> None:
        """An answer that was once accepted stands, even if it has since become one of the starters."""
        self.written = values.text(given, "Your answer", LONGEST_REFLECTION)
        self.attempts.append(Attempt(self.written, self.written))


def _is_only(text: str, starters: tuple[str, ...]) -> bool:
    """Whether a text is one of the starters, apart from its case, spaces and punctuation."""
    letters, *beginnings = ([*filter(str.isalnum, it.casefold())] for it in (text, *starters))
    return letters in beginnings


class TaskRunner(StepRunner):
    """The hints and feedback that `predict` and `do` steps share."""

    step: Task
    feedback: Feedback | None = None
    hints_taken = 0
    """The number of hints taken so far."""

    @property
    def hints_left(self) -> int:
        return 0 if self.step.alone else MOST_HINTS - self.hints_taken

    def take_hint(self) -> None:
        if not self.hints_left:
            raise InputError(wording.NO_HINTS)
        self.hints_taken += 1

    def hints(self) -> list[Hint]:
        """Return the hints taken so far, with the author's text where the step has any."""
        makers = (self._rule_hint, self._look_hint, self._move_hint)
        hints = [make() for make in makers[: self.hints_taken]]
        for place, text in enumerate(self.step.hints[: self.hints_taken]):
            hints[place] = replace(hints[place], text=text)
        return hints

    def _key_rule(self) -> str:
        """Return the key of the rule that the step tests."""
        known = self.step.stage.spec.teaching.misconceptions
        # A puzzle can expose a side issue by luck, so there only the lesson's main aim counts.
        aims = self.step.aims[:1] if isinstance(self.step, Do) else self.step.aims
        exposed = [known[name].rule for name in aims if exposes(self.step, name)]
        return exposed[0] if exposed and self._default_rule() not in exposed else self._default_rule()

    def _rule_hint(self) -> Hint:
        """A rule's text begins with what matters most, and the Rules panel has the rest."""
        first, *rest = sentences(rule_text(self.step.stage.spec, self.step.stage.game, self._key_rule()))
        return Hint(_with_what_fits(first, rest, LONGEST_HINT))

    def _default_rule(self) -> str:
        raise NotImplementedError

    def _look_hint(self) -> Hint:
        raise NotImplementedError

    def _move_hint(self) -> Hint:
        raise NotImplementedError

    def _correction(self, diagnosis: Diagnosis, detail: str, view: object) -> Feedback | None:
        """Return what the learner did and what to do, or None if nothing explains their answer."""
        name, overlooked = diagnosis
        if name:
            belief = self.step.stage.spec.teaching.misconceptions[name]
            advice = own_rules.qualified(self.step.stage, belief.rule, belief.words.advice)
            return Feedback(False, belief.mistake(view), f"{advice} {detail}", belief.rule, name)
        if overlooked:
            room = LONGEST_FEEDBACK - len(overlooked.headline)
            more = [it for it in sentences(detail) if it not in overlooked.text]
            body = _with_what_fits(overlooked.text, more, room)
            return Feedback(False, overlooked.headline, body, overlooked.rules[0])
        return None


class PredictRunner(TaskRunner):
    """Runs a `predict` step: compares the learner's answer with the engine's."""

    step: Predict
    given: Prediction | None = None
    shown: tuple[str, ...] = ()
    """The misconceptions that the learner has shown before, which settle an answer that several explain."""

    def __init__(self, step: Predict) -> None:
        super().__init__(step)
        self.game = outcomes.play_out(step)
        self.asked = outcomes.asked_moment(step)
        self.truth = outcomes.answer(step)

    def name(self, answer: Prediction) -> str:
        """Return an answer in words."""
        return self.step.question.name(self.asked, answer)

    def answer(self, raw: object) -> None:
        """Check and mark an answer from the page. Raise InputError if it is malformed."""
        self.given = given = self._read_answer(raw)
        detail = self._explanation()
        if given == self.truth:
            self.feedback = Feedback(True, wording.RIGHT, detail, self._key_rule())
        else:
            diagnosis = diagnose_answer(self.step, given, self.shown)
            correction = self._correction(diagnosis, detail, self.asked.view)
            self.feedback = correction or Feedback(False, self._how_near(given), detail, self._key_rule())
        self.attempts.append(Attempt(given, self.name(given), self.feedback.right, self.feedback.diagnosis))

    def repeat(self, given: RawAnswer) -> None:
        self.answer(given)

    def _explanation(self) -> str:
        if houses := own_rules.overruling(self.step):
            verdict = wording.WITH_OWN_RULES.format(rules=_titles(houses), answer=self.name(self.truth))
            return " ".join([*(house.text for house in houses), verdict])
        return self.step.question.explain(self.asked, outcomes.outcome(self.step.stage, self.game))

    def _read_answer(self, raw: object) -> Prediction:
        if self.step.question.form is AnswerForm.NUMBER:
            return values.whole(raw, "The answer", 0, LARGEST_NUMBER)
        choices = self.step.question.choices(self.asked)
        picked = {values.as_whole(pick) for pick in values.items(raw, "The answer", len(choices))}
        if not picked <= {*choices} or (self.step.question.form is AnswerForm.PLAYER and len(picked) != 1):
            raise InputError(wording.PICK_FROM_BOARD)
        return tuple(choice for choice in sorted(choices) if choice in picked)

    def _how_near(self, given: Prediction) -> str:
        """Return the headline for a wrong answer that nothing explains. It credits any part that is right."""
        if isinstance(given, tuple) and isinstance(self.truth, tuple) and given and self.truth:
            if {*given} < {*self.truth}:
                return wording.SOME_FOUND.format(found=len(given), left=len(self.truth) - len(given))
            if {*given} > {*self.truth} and len(given) <= 2 * len(self.truth):
                return wording.TOO_MANY.format(extra=len(given) - len(self.truth))
        return wording.WRONG

    def _default_rule(self) -> str:
        return self.step.question.rule

    def _rule_hint(self) -> Hint:
        house = deciding_rule(self.step)
        return Hint(house.text) if house and house.houses else super()._rule_hint()

    def _look_hint(self) -> Hint:
        return _look(*self.step.question.look(self.asked), own_rules.overruling(self.step))

    def _move_hint(self) -> Hint:
        lit = self.truth if isinstance(self.truth, tuple) else ()
        return Hint(wording.HINT_ANSWER.format(answer=self.name(self.truth)), lit)


class DoRunner(TaskRunner):
    """Runs a `do` step: plays the learner's moves and the replies, and judges them against the goal."""

    step: Do

    def __init__(self, step: Do) -> None:
        super().__init__(step)
        self.line: MoveSequence = ()
        self._has_attempt = False
        self.solutions = solutions(step)
        self.since = len(self.game.moves)
        """The index in `game.moves` of the learner's latest move."""

    @property
    def finished(self) -> bool:
        return is_finished(self.step, self.line, self.game)

    def play(self, move: str) -> None:
        """Play the learner's move and the replies to it. An illegal move gets feedback, and is not played."""
        trial = self.game.copy()
        try:
            trial.play(move, self.step.stage.you)
        except IllegalMove as refusal:
            self._refuse(move, refusal)
            return
        self.since = len(self.game.moves)
        self.line += (str(trial.moves[-1]),)
        self.game = play_line(self.step, self.line)
        if self.finished:
            self.feedback = self._judge()
        elif self._next_move() is None:
            self.feedback = self._dead_end()
        else:
            self.feedback = None
        if self.feedback and not self._has_attempt:
            self._has_attempt = True
            self._add_attempt(self.line, self.feedback.right, self.feedback.diagnosis)

    def repeat(self, given: RawAnswer) -> None:
        for move in values.items(given, "The moves", self.step.turns):
            if not self.finished:
                self.play(str(move))

    def take_hint(self) -> None:
        super().take_hint()
        if not self.finished:
            self.feedback = None

    def notes(self) -> dict[Seat, str]:
        """Return, by seat, the hand or the replies that the learner must know for the step to be fair."""
        spec, you = self.step.stage.spec, self.step.stage.you
        if self.step.bot:
            others = (seat for seat in range(self.game.players) if seat != you)
            return {seat: note for seat in others if (note := spec.teaching.show_hand(self.game.view(seat)))}
        whole = play_line(self.step, self.solutions[0])
        later = list(zip(history_of(whole).movers, whole.moves, strict=True))[len(self.game.moves) :]
        replies = {seat: [move for mover, move in later if mover == seat] for seat, _ in later if seat != you}
        return {seat: note for seat, moves in replies.items() if (note := spec.teaching.announce(moves))}

    def _refuse(self, move: str, refusal: IllegalMove) -> None:
        """An illegal move counts as a wrong answer only where a misconception explains it."""
        diagnosis = diagnose_refusal(self.step, replace(self.step.stage, game=self.game), move)
        correction = self._correction(diagnosis, str(refusal), self.game.view(self.step.stage.you))
        self.feedback = correction or Feedback(False, wording.REFUSED, str(refusal), refusal.rule)
        if diagnosis.misconception:
            # The refusal says what to do, about these very cards.
            self.feedback = replace(self.feedback, body=str(refusal))
            self._add_attempt((*self.line, move), False, diagnosis.misconception)

    def _add_attempt(self, line: MoveSequence, right: bool, diagnosis: str | None) -> None:
        self.attempts.append(Attempt(line, ", ".join(line), right, diagnosis))

    def _dead_end(self) -> Feedback:
        diagnosis = Diagnosis(None, overlooked_in_miss(self.step, self.line))
        correction = self._correction(diagnosis, f"{wording.DEAD_END} {wording.PLAY_ON}", None)
        return correction or Feedback(False, wording.DEAD_END, wording.PLAY_ON, self._default_rule())

    def _judge(self) -> Feedback:
        misses = shortfalls(self.step, self.game)
        if not misses:
            count = count_ways(self.step)
            others = wording.OTHER_LINES.format(count=count) if count > 1 else ""
            return Feedback(True, wording.SOLVED, others, self._key_rule())
        result, detail = outcomes.outcome(self.step.stage, self.game), " ".join(dict.fromkeys(misses))
        goal = next(goal for goal, seats in self.step.goals for it in seats if goal.shortfall(result, it))
        correction = self._correction(diagnose_miss(self.step, self.line), detail, result.during)
        advice = own_rules.qualified(self.step.stage, goal.rule, goal.advice)
        return correction or Feedback(False, wording.MISSED, f"{detail} {advice}", self._key_rule())

    def _default_rule(self) -> str:
        return self.step.goals[0][0].rule

    def _look_hint(self) -> Hint:
        stage = self.step.stage
        houses = own_rules.changing(stage, self._default_rule())
        return _look(*stage.spec.teaching.look(self.game.view(stage.you)), houses)

    def _next_move(self) -> str | None:
        """Return the next move of the shortest solution from here, or None if there is none."""
        played = len(self.line)
        ahead = (line[played] for line in self.solutions if line[:played] == self.line and line[played:])
        return next(ahead, None)

    def _move_hint(self) -> Hint:
        if (move := self._next_move()) is None:
            return Hint(f"{wording.DEAD_END} {wording.PLAY_ON}")
        legal = {str(legal): legal for legal in self.game.legal_moves()}
        return Hint(self.step.stage.spec.teaching.instruct(legal[move]), move=move)


class OwnQuestionRunner(TaskRunner):
    """Runs a `choice` or a `number` step: compares the learner's answer with the author's."""

    step: OwnQuestion
    given: str | None = None

    @property
    def truth(self) -> str:
        return self.step.answer

    @property
    def hints_left(self) -> int:
        return 0 if self.step.alone else max(0, len(self.step.hints) - self.hints_taken)

    def hints(self) -> list[Hint]:
        return [*map(Hint, self.step.hints[: self.hints_taken])]

    def answer(self, raw: object) -> None:
        """Check and mark an answer from the page. Raise InputError if it is malformed."""
        step = self.step
        if isinstance(step, Choice):
            given = own_questions.read_choice(raw, "Your answer", step.choices)
            is_right, said = given == step.answer, step.feedback.get(given, "")
        else:
            assert isinstance(step, Number)
            given = own_questions.as_written(raw, "Your answer", own_questions.LONGEST_NUMBER)
            is_right, said = _mark_number(step, given)
        self.given = given
        self.feedback = Feedback(is_right, wording.RIGHT if is_right else wording.WRONG, said, "")
        self.attempts.append(Attempt(given, given, is_right))

    def repeat(self, given: RawAnswer) -> None:
        self.answer(given)


def _look(usual: str, lit: Seats, houses: list[HouseRule]) -> Hint:
    """Return the hint on where to look. The game's own would mislead where an author's rules decide."""
    return Hint(wording.LOOK_AT_OWN_RULES.format(rules=_titles(houses)) if houses else usual, lit)


def _titles(houses: list[HouseRule]) -> str:
    return listed(f"“{house.title}”" for house in houses)


def _mark_number(step: Number, typed: str) -> tuple[bool, str]:
    """Return whether a number is right, and the author's words for it if it is not."""
    readings = own_questions.readings(typed, step.answer)
    if any(abs(reading - step.value) <= step.within for reading in readings):
        return True, ""
    near = (wrong for reading in readings for wrong in step.feedback if abs(reading - wrong) <= step.within)
    return False, next(map(step.feedback.__getitem__, near), "")


def _with_what_fits(text: str, more: list[str], room: int) -> str:
    """Return a text followed by as many of some sentences, in order, as fit in so many characters."""
    for sentence in more:
        if len(text) + 1 + len(sentence) >= room:
            break
        text += f" {sentence}"
    return text


def runner_for(step: Step) -> StepRunner:
    """Return a new runner of the right class for this kind of step."""
    if isinstance(step, Predict):
        return PredictRunner(step)
    if isinstance(step, Do):
        return DoRunner(step)
    if isinstance(step, Experiment):
        return ExperimentRunner(step)
    if isinstance(step, OwnQuestion):
        return OwnQuestionRunner(step)
    if isinstance(step, Reflect):
        return ReflectRunner(step)
    assert isinstance(step, Watch | Play), f"a {step.kind} step needs a runner"
    return StepRunner(step)
