"""Listing plans, and copying and changing one. The page holds the draft until it is saved."""

import secrets
from contextlib import suppress

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.live_class import LiveClass
from fujiwidgets.classroom.plans.files import PlanFile, PlanFiles
from fujiwidgets.classroom.plans.plan import MOST_STAGES, PlanStage, read_plan
from fujiwidgets.classroom.teacher.plan_running import stage_words
from fujiwidgets.inputs import values
from fujiwidgets.inputs.documents import read_json
from fujiwidgets.inputs.errors import InputError, within
from fujiwidgets.inputs.values import Json
from fujiwidgets.screens.play.choices import choices_of
from fujiwidgets.screens.screen import Screen
from fujiwidgets.wire.classroom import TabContents
from fujiwidgets.wire.plans import PlanDraft, StageDraft
from fujiwidgets.wire.replies import Extras


class PlanEditing(Screen):
    def __init__(self, room: LiveClass, files: PlanFiles) -> None:
        self._room, self._files = room, files
        self.draft: PlanDraft | None = None
        self._base: PlanFile | None = None
        """The file as it was when the draft was opened."""
        self._is_copy = False

    def on_edit_plan(self, name: str, copy: bool) -> None:
        self._base = file = self._find(name)
        self._is_copy, plan = copy or not file.is_own, file.plan
        self.draft = {
            "key": secrets.token_hex(8),
            "title": wording.PLAN_COPY.format(title=plan.title[:60]) if self._is_copy else plan.title,
            "objective": plan.objective,
            "stages": [self._stage_draft(source, stage) for source, stage in enumerate(plan.stages)],
        }

    def on_save_plan(self, title: str, objective: str, stages: str) -> Extras:
        """`stages` is the JSON of a list of stages, each with a file's keys and its `source`."""
        tables = values.items(read_json(stages), "The list of stages", MOST_STAGES)
        if not all(isinstance(table, dict) for table in tables):
            raise InputError(wording.NO_SUCH_PLAN)
        sources = [values.as_whole(table.pop("source", None)) for table in tables]
        data: Json = {"title": title, "objective": objective, "stage": tables}
        for number, stage in enumerate(read_plan(data).stages, start=1):
            with within(f"stage {number}"):
                stage.focus_in(self._room.library) if stage.step else stage.lessons_in(self._room.library)
        name, base = self._files.save(data, sources, self._base, self._is_copy), self._base
        self.draft = self._base = None
        self._keep_place(name, sources)
        return {"notice": wording.PLAN_CHANGED} if base and not self._is_copy and name != base.name else {}

    def on_drop_draft(self) -> None:
        self.draft = self._base = None

    def on_delete_plan(self, name: str) -> None:
        self._files.delete(self._find(name))

    def listing(self) -> TabContents:
        files, problems = self._files.read()
        return {
            "plans": [
                {
                    "name": file.name,
                    "title": file.plan.title,
                    "objective": file.plan.objective,
                    "isOwn": file.is_own,
                    "stages": [*map(stage_words, file.plan.stages)],
                }
                for file in files
            ],
            "planProblems": problems,
        }

    def _keep_place(self, name: str, sources: list[int | None]) -> None:
        """If the class is running the plan that was saved, follow its stages to where they are now."""
        if (state := self._room.state).plan == name:
            moved = {source: at for at, source in enumerate(sources)}
            begun = (
                (moved[state.begun[0]], state.begun[1]) if state.begun and state.begun[0] in moved else None
            )
            self._room.update(plan_at=moved.get(state.plan_at, state.plan_at), begun=begun)

    def _find(self, name: str) -> PlanFile:
        if not (file := self._files.find(name)):
            raise InputError(wording.NO_SUCH_PLAN)
        return file

    def _stage_draft(self, source: int, stage: PlanStage) -> StageDraft:
        """It names a step by its id, so that the saved plan follows the step through edits to its lesson."""
        lessons, step = [*stage.lessons], ""
        with suppress(InputError):
            lessons = [lesson.address for lesson in stage.lessons_in(self._room.library)]
            step = stage.focus_in(self._room.library).step.id if stage.step else ""
        rules = [
            {
                name: chosen
                for name, chosen in choices_of(version.game).items()
                if values.spelled(name, written)
            }
            for version, written in zip(stage.versions, stage.rules, strict=False)
        ]
        return {
            **stage_words(stage),
            "lessons": lessons,
            "step": step,
            "game": stage.game,
            "players": stage.players,
            "rules": rules,
            "source": source,
        }
