from collections import Counter

import pytest

from tests.games.traitors.table import GAME, Table, parlour


@pytest.mark.parametrize(
    ("style", "rule", "shown"),
    [
        ("screen", "auto", 3),
        ("screen", 1, 1),
        ("screen", 0, 0),
        ("parlour", "auto", 0),
        ("parlour", 3, 3),
    ],
)
def test_house_rule_rumours(style, rule, shown):
    table = Table(style=style, rumours=rule).skip_to("discussion")
    rumours = {rumour.assignment: rumour.matched for rumour in table.round.rumours}
    assert len(rumours) == shown
    assert (table.private(table.traitor).assignment in rumours) == (shown > 0)
    assert all((matched is None) == (style == "parlour") for matched in rumours.values())


def test_any_of_the_three_rumours_may_be_the_real_one():
    places = Counter(
        Table(seed=s).skip_to("assignment").match.state.hidden.rounds[0].real for s in range(300)
    )
    assert all(75 < places[place] < 125 for place in range(3))


def test_house_rule_repeat_victims():
    table = parlour(repeat_victims="off")
    table.murder(1)
    table.time_out()
    table.skip_to("murder").cannot(2, "murder", done=True, target=1)
    table.murder(None)
    table.murder(1)
    assert table.round.murder.target == 1


@pytest.mark.parametrize(("rule", "gold"), [("off", 0), ("on", 1)])
def test_house_rule_late_dagger_pays(rule, gold):
    table = parlour(deck=["dagger", "dagger"], late_dagger_pays=rule)
    table.armoury(0)
    table.last_round().armoury(1)
    assert table.chests[:2] == [8, 8 + gold]


def test_house_rule_discussion_minutes():
    assert Table().skip_to("discussion").match.step.seconds is None
    assert Table(discussion_minutes=2).skip_to("discussion").match.step.seconds == 120


def test_as_published_is_parlour_play_with_no_rumours():
    rules = Table(**GAME.info.presets["published"]).public.rules
    assert (rules.style, rules.rumours) == ("parlour", 0)
