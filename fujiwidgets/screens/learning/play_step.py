"""A `play` step: a whole game at the ordinary table, with the guide's notes. It outlives a reload."""

from contextlib import suppress
from typing import TYPE_CHECKING

from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.records import read_record
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.learner.progress import answers_in
from fujiwidgets.learner.recorders import LessonRecorder, Recorder
from fujiwidgets.learner.storage.store import Store
from fujiwidgets.lessons import guide
from fujiwidgets.lessons.attempts import Attempt
from fujiwidgets.lessons.lesson import Lesson, Play
from fujiwidgets.screens import wording
from fujiwidgets.screens.learning.step import StepScreen
from fujiwidgets.screens.play.saved_games import SavedGames
from fujiwidgets.screens.play.wins import record_win
from fujiwidgets.screens.routes import CourseRoute
from fujiwidgets.screens.screen import Action
from fujiwidgets.screens.table.seating import read_seating
from fujiwidgets.screens.table.table import TableHost, TableScreen

if TYPE_CHECKING:
    from fujiwidgets.wire.common import Frame
    from fujiwidgets.wire.replies import Extras
    from fujiwidgets.wire.table import ReviewView, TableView


class GuidedTable(TableScreen):
    """A table whose frames carry the guide's notes."""

    def __init__(self, step: Play, game: AnyGame) -> None:
        self.step = step
        super().__init__(game, read_seating(game, [step.stage.you], step.bot))
        # What followed the learner's last move is played again, as its notes may not have been read.
        self.show(self._last_choice(), auto=not game.is_over)

    def frames(self) -> "list[Frame]":
        frames, notes = super().frames(), guide.notes_by_event(self.step, self.game)
        # The first of several frames is the one on which the learner has just moved.
        for frame, told in [*zip(frames, notes[-len(frames) :], strict=True)][len(frames) > 1 :]:
            if told:
                frame["guide"] = {"title": told.note.words.title, "text": told.text}
        if self._since is None or len(notes) == 1:
            frames[0]["guide"] = {"title": wording.THE_AIM, "text": self.step.say}
        return frames


class KeptGame:
    """The place in a learner's storage for their game of one step."""

    def __init__(self, store: Store, lesson: Lesson, step: Play) -> None:
        self._games, self.step = SavedGames(store, "lesson"), step
        self._key = f"{lesson.address}/{step.id}/{step.fingerprint}"

    @property
    def text(self) -> str | None:
        return self._games.get(self._key)

    def open(self) -> AnyGame:
        """Return the game as it was left. A damaged one must not bar the way, so it begins again."""
        with suppress(InputError):
            game = self.step.stage.game.copy()
            for seat, move in read_record(self.text).moves if self.text else ():
                game.play(move, seat)
            return game
        return self.step.stage.game.copy()

    def keep(self, game: AnyGame) -> None:
        self._games.put(self._key, game.to_json(), bool(game.moves) and not game.is_over)

    def clear_if_over(self) -> None:
        if self.open().is_over:
            self.keep(self.step.stage.game)


class PlayStepScreen(StepScreen):
    """Its table is always open. Reaching the end of the game answers the step, whoever wins."""

    recorder: LessonRecorder
    table: GuidedTable
    _last_kept: str | None

    def __init__(self, recorder: LessonRecorder, step: Play) -> None:
        super().__init__(recorder)
        self._kept = KeptGame(recorder.learner.store, recorder.lesson, step)
        self._sit_down(step)
        # The bots may have ended it, or the learner before the teacher held the class here.
        if self.table.game.is_over and not answers_in(recorder.work):
            self._record_the_end()

    @property
    def may_go_on(self) -> bool:
        return self.table.game.is_over or bool(answers_in(self.recorder.work))

    def route_from(self, page: CourseRoute) -> CourseRoute:
        return super().route_from(page) if self.table.review else page

    def turn_to(self, route: CourseRoute) -> None:
        self.table.turn_to(route.review)

    def follow_edit(self, recorder: Recorder) -> None:
        assert isinstance(recorder.step, Play), "it asks the same"
        super().follow_edit(recorder)
        self.table.step = recorder.step

    def table_view(self, title: str | None = None) -> "TableView | ReviewView":
        return self.table.view(TableHost(title, is_a_step=True))

    def _carry_out(self, action: Action) -> "Extras | None":
        if self._kept.text not in (None, self._last_kept):
            self._sit_down(self.table.step)
            raise InputError(wording.WENT_ON)
        game, before = self.table.game, self.table.game.moves
        extras = self.table.handle(action)
        if action.name == "hint" and not game.is_over:
            self.recorder.help(1)
        if game.moves != before:
            self._kept.keep(game)
            self._last_kept = self._kept.text
            if game.is_over:
                self._record_the_end()
        return extras

    def _sit_down(self, step: Play) -> None:
        self._last_kept = self._kept.text
        self.table = GuidedTable(step, self._kept.open())

    def _record_the_end(self) -> None:
        game, you = self.table.game, self.table.step.stage.you
        own = tuple(str(move) for seat, move, _ in history_of(game).plies if seat == you)
        result = wording.GAME_WON if you in game.winners else wording.GAME_LOST
        self.recorder.answer(Attempt(own, result))
        self.recorder.finish_lesson()
        record_win(self.recorder.learner, game, (you,))


def open_step(recorder: LessonRecorder, earlier: StepScreen | None = None) -> StepScreen:
    """Return the screen for a lesson's step.

    `earlier` showed it before an edit. If the step still asks the same, nothing half done there is lost.
    """
    if earlier and earlier.runner.step.fingerprint == recorder.step.fingerprint:
        earlier.follow_edit(recorder)
        return earlier
    return (
        PlayStepScreen(recorder, recorder.step) if isinstance(recorder.step, Play) else StepScreen(recorder)
    )
