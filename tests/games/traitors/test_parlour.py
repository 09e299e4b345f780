import pytest

from tests.games.traitors.table import GAME, HOST, parlour


def test_in_the_parlour_only_the_host_records_and_a_correction_is_seen_by_all():
    table = parlour().skip_to("mission_judging")
    table.cannot(1, "judge", result=True)
    table.cannot(1, "ready")
    table.do(HOST, "judge", result=True)
    for seat in (1, 2, 3, 4):
        table.do(seat, "ready")
    table.do(HOST, "judge", result=False)
    assert (table.round.mission.result, table.public.ready) == (False, ())
    assert table.skip_to("discussion").public.pot == 0


@pytest.mark.parametrize("phase", ["mission_brief", "armoury_brief"])
def test_in_the_parlour_the_host_may_swap_a_task_as_often_as_needed(phase):
    table = parlour().skip_to(phase)
    table.cannot(1, "swap")
    for _ in range(9):
        before = table.public.trial.task
        table.do(HOST, "swap")
        assert table.public.trial.task != before
    if phase == "mission_brief":
        spare = next(m for m in GAME._spares.missions if m.title == table.round.mission.task.title)
        assert table.skip_to("assignment").private(2).assignment.text in spare.assignments
