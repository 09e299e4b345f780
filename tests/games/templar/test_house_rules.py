import pytest

from tests.games.templar.table import BOT, PERSON, UNWILLING, Table, by_day
from turncoat.core.game import Player
from turncoat.core.refusal import Refusal
from turncoat.games.templar import TemplarIntrigue
from turncoat.games.templar.state import HouseRules

ROLES = ("king", "benedictine", "archivist", "grandmaster", "knight", "traitor")


def test_the_defaults():
    assert Table().public.rules == HouseRules(3, "random", "on", "auto")


@pytest.mark.parametrize("points", [1, 2, 3, 4, 5])
def test_points_to_win(points):
    table = Table(points_to_win=points)
    while not table.match.over:
        table.kings(1)
    assert max(table.public.scores) == points


def test_king_rotate_goes_round_the_table_skipping_those_who_opted_out():
    players = [PERSON, UNWILLING, PERSON, PERSON, UNWILLING, UNWILLING, PERSON]
    reigns = {tuple(Table(players, seed, king="rotate").kings(3)) for seed in range(40)}
    assert reigns == {(0, 2, 3), (2, 3, 6), (3, 6, 0), (6, 0, 2)}


def test_as_published_has_no_testimony():
    table = by_day(**TemplarIntrigue.info.presets["published"])
    table.cannot(table.king, "call_testimony")


@pytest.mark.parametrize(
    ("people", "rule", "bots_reign"),
    [(1, "auto", True), (2, "auto", True), (3, "auto", False), (3, "on", True), (1, "off", False)],
)
def test_bot_kings(people, rule, bots_reign):
    players = [PERSON] * people + [BOT] * (7 - people)
    kings = {by_day(players, seed, bot_kings=rule).king for seed in range(30)}
    assert (max(kings) >= people) == bots_reign


@pytest.mark.parametrize("role", ROLES)
def test_a_person_alone_with_bots_may_choose_their_role(role):
    table = Table([BOT] * 3 + [Player(preferences={"role": role})] + [BOT] * 3, bot_kings="off")
    for _ in range(3):
        assert table.skip_to("day").roles[3] == role
        assert sorted(table.roles) == sorted(table.public.deck)
        table.judge()


def test_nobody_chooses_a_role_once_a_second_person_sits():
    roles = set()
    for seed in range(60):
        table = Table([Player(preferences={"role": "knight"})] + [BOT] * 6, seed)
        table.match = table.match.reseat(1, PERSON)
        roles.add(table.skip_to("day").roles[0])
    assert roles == set(ROLES)


@pytest.mark.parametrize(
    "rules", [{"points_to_win": 0}, {"points_to_win": 6}, {"points_to_win": True}, {"kings": "on"}]
)
def test_a_rule_that_does_not_exist_is_refused(rules):
    with pytest.raises(Refusal, match="points_to_win"):
        Table(**rules)
