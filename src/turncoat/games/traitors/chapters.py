"""What the adventure has written for the round in play."""

from typing import TypeVar

from turncoat.games.traitors.adventure import (
    ArmouryPage,
    Chapter,
    MissionPage,
    ParlourMission,
    ParlourTask,
)
from turncoat.games.traitors.record import Task, Trial
from turncoat.games.traitors.state import Public, TraitorsState

T = TypeVar("T")


def chapter_of(state: TraitorsState) -> Chapter:
    return state.hidden.adventure.rounds[len(state.public.rounds) - 1]


def parlour_mission(state: TraitorsState) -> ParlourMission:
    return written(chapter_of(state).mission.parlour)


def trial_for(public: Public, page: MissionPage | ArmouryPage) -> Trial:
    if public.parlour:
        return Trial("parlour", page.lead_in, task=read_out(written(page.parlour)))
    return Trial(written(page.on_screen), page.lead_in)


def written(part: T | None) -> T:
    assert part is not None, "a game starts only with an adventure that suits its style"
    return part


def read_out(task: ParlourTask) -> Task:
    prize = task.prize if isinstance(task, ParlourMission) else None
    return Task(task.title, task.text, task.seconds, prize)
