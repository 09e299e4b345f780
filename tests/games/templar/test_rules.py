"""One test or more for each rule of docs/templar.md, by its number."""

from collections import Counter
from itertools import pairwise

import pytest

from tests.games.templar.table import PERSON, SIZES, UNWILLING, Table, by_day
from turncoat.games.templar.record import Order, Report
from turncoat.games.templar.state import Sighting

every_size = pytest.mark.parametrize("players", SIZES)


@pytest.mark.parametrize(
    ("players", "benedictines", "knights", "traitors"),
    [(7, 1, 2, 1), (8, 2, 2, 1), (9, 2, 3, 1), (10, 2, 3, 2)],
)
def test_the_cards_in_play_depend_on_the_size_of_the_table(
    players, benedictines, knights, traitors
):
    expected = {"benedictine": benedictines, "knight": knights, "traitor": traitors}
    assert Counter(by_day(players).roles) == {
        "king": 1,
        "archivist": 1,
        "grandmaster": 1,
        **expected,
    }


def test_rule_1_a_scene_comes_before_the_first_hand_and_waits_for_everyone():
    table = Table()
    for seat in range(7):
        assert (table.public.phase, table.public.hands) == ("scene", ())
        table.do(seat, "ready")
    assert table.public.phase == "night"


def test_rule_1_the_scene_can_be_skipped_and_does_not_return():
    table = Table().skip_to("day")
    table.judge()
    for seat in range(7):
        table.do(seat, "ready")
    assert table.public.phase == "night"


def test_rule_2_the_king_is_drawn_at_random():
    kings = Counter(by_day(seed=seed).king for seed in range(700))
    assert all(70 < kings[seat] < 130 for seat in range(7))


def test_rule_2_a_player_may_opt_out_of_being_king():
    players = [UNWILLING] * 4 + [PERSON] * 3
    assert {king for seed in range(20) for king in Table(players, seed).kings(3)} == {4, 5, 6}


def test_rule_2_the_last_king_is_left_out_if_anyone_else_is_willing():
    for seed in range(20):
        kings = Table([UNWILLING] * 5 + [PERSON] * 2, seed).kings(3)
        assert kings in ([5, 6, 5], [6, 5, 6])


def test_rule_2_the_only_willing_player_is_king_again():
    assert Table([UNWILLING] * 6 + [PERSON]).kings(3) == [6, 6, 6]


def test_rule_2_opt_outs_are_ignored_if_nobody_is_willing():
    reigns = [Table([UNWILLING] * 7, seed).kings(3) for seed in range(20)]
    assert {king for kings in reigns for king in kings} == set(range(7))
    assert all(last != king for kings in reigns for last, king in pairwise(kings))


@every_size
def test_rule_3_everyone_knows_the_king_and_every_back(players):
    table = by_day(players)
    monks, reds = {"benedictine", "archivist"}, {"grandmaster", "knight", "traitor"}
    assert table.roles[table.king] == table.hand.backs[table.king] == "king"
    assert {table.roles[seat] for seat in table.hand.seats("monk")} == monks
    assert {table.roles[seat] for seat in table.hand.seats("templar")} == reds


def test_rule_3_every_deal_that_fits_the_backs_is_about_as_likely():
    def faces(table):
        return tuple(table.roles[s] for back in ("monk", "templar") for s in table.hand.seats(back))

    deals = Counter(faces(by_day(seed=seed)) for seed in range(2400))
    assert len(deals) == 24
    assert all(65 < times < 135 for times in deals.values())


@every_size
def test_rule_4_night_gives_each_role_what_its_card_says_and_no_more(players):
    table = Table(players).skip_to("night")
    grandmaster = Sighting(table.the("grandmaster"), "grandmaster")
    learns = dict.fromkeys(["archivist", "knight", "traitor"], grandmaster)
    learns["grandmaster"] = Sighting(table.the("archivist"), "archivist")
    for seat, role in enumerate(table.roles):
        assert table.private(seat) == type(table.private(seat))(role, night=learns.get(role))


def test_rule_5_talk_is_open_to_everyone_even_while_a_report_is_awaited():
    table = by_day()
    table.send(table.the("archivist"), table.the("knight"))
    assert all({"claim", "stance", "ask"} <= table.kinds(seat) for seat in range(7))


def test_rule_5_anyone_may_lie():
    table = by_day()
    grandmaster = table.the("grandmaster")
    table.do(grandmaster, "claim", about=grandmaster, role="traitor")
    assert table.hand.record[-1].role == "traitor"


def test_rule_6_only_the_king_names_an_inquisitor_and_it_is_a_monk():
    table = by_day()
    monk, knight, traitor = map(table.the, ("benedictine", "knight", "traitor"))
    table.cannot(knight, "order", inquisitor=monk, target=traitor)
    table.cannot(table.king, "order", inquisitor=knight, target=traitor)
    table.send(monk, traitor)
    assert table.hand.record == (Order(monk, traitor),)


def test_rule_6_the_archivist_may_be_chosen():
    table = by_day()
    table.send(table.the("archivist"), table.the("knight"))
    assert "report" in table.kinds(table.the("archivist"))


def test_rule_6_each_monk_serves_at_most_once_a_hand():
    table = by_day()
    monk = table.the("benedictine")
    table.send(monk, table.the("knight"), "knight")
    table.cannot(table.king, "order", inquisitor=monk, target=table.the("traitor"))


def test_rule_7_the_target_is_not_the_inquisitor():
    table = by_day()
    monk = table.the("benedictine")
    table.cannot(table.king, "order", inquisitor=monk, target=monk)


def test_rule_7_the_king_cannot_investigate_be_investigated_or_be_judged():
    table = by_day()
    king, monk, knight = map(table.the, ("king", "benedictine", "knight"))
    table.cannot(king, "order", inquisitor=king, target=knight)
    table.cannot(king, "order", inquisitor=monk, target=king)
    table.cannot(king, "judge", monk=king, templar=knight)
    table.cannot(king, "judge", monk=monk, templar=king)


def test_rule_7_another_monk_or_someone_already_investigated_may_be_the_target():
    table = by_day(8)
    first, second, third = table.hand.seats("monk")
    table.send(first, third, "benedictine")
    table.send(second, third, "archivist")
    assert [each.target for each in table.hand.inquisitions] == [third, third]


def test_rule_8_the_inquisitor_alone_sees_the_role_and_can_look_again_after_reporting():
    table = by_day()
    monk, traitor = table.the("benedictine"), table.the("traitor")
    table.send(monk, traitor, "knight")
    seen = {seat: table.private(seat).seen for seat in range(7) if table.private(seat).seen}
    assert seen == {monk: Sighting(traitor, "traitor")}


@pytest.mark.parametrize("report", ["grandmaster", "knight", "traitor"])
def test_rule_8_a_report_may_be_true_or_false(report):
    table = by_day()
    monk, knight = table.the("benedictine"), table.the("knight")
    table.send(monk, knight, report)
    assert table.hand.record[-1] == Report(monk, knight, report)


def test_rule_8_a_report_fits_the_back_comes_from_the_inquisitor_and_is_final():
    table = by_day()
    monk = table.the("benedictine")
    table.send(monk, table.the("knight"))
    for role in ("archivist", "benedictine", "king"):
        table.cannot(monk, "report", role=role)
    table.cannot(table.the("archivist"), "report", role="knight")
    table.do(monk, "report", role="knight")
    table.cannot(monk, "report", role="traitor")


def test_rule_8_the_next_order_or_judgement_waits_for_the_report():
    table = by_day()
    table.send(table.the("benedictine"), table.the("knight"))
    assert not {"order", "judge"} & table.kinds(table.king)
    table.do(table.the("benedictine"), "report", role="knight")
    assert {"order", "judge"} <= table.kinds(table.king)


def test_rule_9_the_king_may_judge_before_any_inquisition():
    table = by_day()
    table.judge()
    assert (table.public.phase, table.hand.inquisitions) == ("verdict", ())


@every_size
def test_rule_9_once_all_monks_have_served_talk_goes_on_until_he_judges(players):
    table = by_day(players, testimony="off")
    for monk in table.hand.seats("monk"):
        table.send(monk, table.the("knight"), "knight")
    assert table.kinds(table.king) == {"judge", "claim", "stance", "ask"}


def test_rule_10_judgement_names_one_monk_and_one_templar_by_their_backs():
    table = by_day()
    archivist, grandmaster = table.the("archivist"), table.the("grandmaster")
    table.cannot(table.king, "judge", monk=grandmaster, templar=archivist)
    table.cannot(table.king, "judge", monk=archivist)
    table.cannot(archivist, "judge", monk=archivist, templar=grandmaster)


def scorers(table):
    return Counter(
        role for role, score in zip(table.roles, table.public.scores, strict=True) if score == 1
    )


def test_rule_10_if_both_are_right_the_kings_side_scores():
    table = by_day(10)
    table.judge("archivist", "grandmaster")
    assert scorers(table) == {"king": 1, "benedictine": 2, "traitor": 2}


@pytest.mark.parametrize(
    "named", [("archivist", "knight"), ("benedictine", "grandmaster"), ("benedictine", "traitor")]
)
def test_rule_10_otherwise_even_when_half_right_the_templars_score(named):
    table = by_day(10)
    table.judge(*named)
    assert scorers(table) == {"archivist": 1, "grandmaster": 1, "knight": 3}


def test_rule_11_all_cards_are_then_shown():
    table = by_day()
    assert table.hand.verdict is None
    table.judge()
    assert list(table.hand.verdict.roles) == table.roles


@every_size
def test_rule_12_points_carry_and_everyone_at_three_wins_after_three_to_five_hands(players):
    lengths = set()
    for seed in range(60):
        table, totals = Table(players, seed), [0] * players
        while not table.match.over:
            assert max(totals) < 3
            table.skip_to("day").judge("archivist", "knight" if seed % 2 else "grandmaster")
            for seat, role in enumerate(table.roles):
                totals[seat] += (role in ("archivist", "grandmaster", "knight")) == seed % 2
            assert list(table.public.scores) == totals
        assert list(table.public.winners) == [seat for seat in range(players) if totals[seat] == 3]
        lengths.add(len(table.public.hands))
    assert {3, 4} <= lengths <= {3, 4, 5}


def test_rule_12_a_new_hand_starts_with_nothing_remembered():
    table = by_day()
    table.send(table.the("benedictine"), table.the("knight"), "knight")
    table.judge()
    table.skip_to("night")
    assert table.hand.record == table.hand.inquisitions == ()
    assert not any(table.private(seat).seen for seat in range(7))
