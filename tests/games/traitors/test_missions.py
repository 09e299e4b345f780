import re
from collections import Counter
from itertools import permutations, product
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.games.traitors.challenge_driver import ChallengeDriver
from tests.games.traitors.table import Table
from tools.tuning import match_rates
from turncoat.core.chance import Chance
from turncoat.games.traitors.missions import MISSIONS
from turncoat.games.traitors.missions.candle import CandleHand
from turncoat.games.traitors.missions.cauldrons import HERBS, Cauldron, CauldronsBoard
from turncoat.games.traitors.missions.copyists import CopyistsSecret
from turncoat.games.traitors.missions.crypt import OPPOSITE
from turncoat.games.traitors.missions.ferry import Crossing, FerryBoard, FerryHand
from turncoat.games.traitors.missions.kindred import KindredHand, Riddle, riddles
from turncoat.games.traitors.missions.watch import KeyRing, WatchHand
from turncoat.games.traitors.missions.witnesses import FEATURES


@pytest.mark.parametrize("id", MISSIONS)
def test_a_table_that_does_nothing_earns_nothing_and_matches_no_assignment(id):
    driver = ChallengeDriver(id).finish()
    assert driver.earnings() <= 0
    assert len(driver.challenge.assignments) >= 4
    for kind, ks in driver.challenge.assignments.items():
        assert not any(driver.matched(kind, k) for k in range(ks or 1))


def test_crypt_has_two_or_more_of_each_chest_and_omens_wrong_one_time_in_four():
    wrong = []
    for seed in range(150):
        driver = ChallengeDriver("crypt", seed=seed).finish()
        truths = [chest.truth for chest in driver.board.chests]
        assert 2 <= truths.count("trap") <= 4
        assert len({chest.keyholder for chest in driver.board.chests[:4]}) == 4
        wrong += [
            o != t for s in driver.seats for o, t in zip(driver.hand(s).omens, truths, strict=True)
        ]
    assert 0.23 < sum(wrong) / len(wrong) < 0.27


def test_crypt_pays_right_decisions_minus_two_and_judges_reports():
    driver = ChallengeDriver("crypt")
    truths = ("safe", "safe", "trap", "trap", "safe", "trap")
    driver.play = replace(driver.play, hidden=replace(driver.play.hidden, truths=truths))
    wrong_on = [(), (0, 1), (2, 4), (4,)]
    for number, truth in enumerate(truths):
        driver.seal("report", *(OPPOSITE[truth] if number in each else truth for each in wrong_on))
        assert driver.board.chests[-1].truth is None
        decision = (truth == "safe") != (number == 5)
        driver.seal(
            "open", *(decision if seat in driver.beat.seats else None for seat in driver.seats)
        )
    assert driver.finish().earnings() == 3
    assert driver.matched("wrong-exactly-twice") == [1, 2]
    assert driver.matched("wrong-twice-running") == [1]
    assert driver.matched("wrong-on-chest", 4) == [2, 3]
    assert driver.matched("three-traps-running") == [1, 2, 3]


def test_ferry_can_always_be_loaded_perfectly():
    for seed in range(10):
        driver = ChallengeDriver("ferry", seed=seed)
        totals = {(0, 0, 0)}
        for seat in driver.seats:
            ways = product(totals, permutations(driver.hand(seat).crates, 3))
            totals = {tuple(map(sum, zip(*way, strict=True))) for way in ways}
        assert tuple(crossing.target for crossing in driver.board.crossings) in totals


def test_ferry_pays_two_for_exact_and_one_within_two_and_judges_loads():
    driver = ChallengeDriver("ferry")
    crates = [(1, 3, 5, 9), (2, 3, 4, 9), (2, 2, 8, 9), (8, 7, 8, 9)]
    board = FerryBoard((Crossing(13, 0), Crossing(17, 1), Crossing(22, 2)))
    driver.play = replace(driver.play, public=board, private=tuple(FerryHand(c, c) for c in crates))
    for crossing in range(3):
        for turn in range(4):
            seat = (crossing + turn) % 4
            assert driver.until_asked().beat.seats == (seat,)
            assert not driver.offers(seat, weight=6)
            driver.seal("weight", *[None] * seat, crates[seat][crossing])
    assert [crossing.pay for crossing in driver.finish().board.crossings] == [2, 1, 0]
    assert (driver.earnings(), driver.hand(2).crates) == (3, (9,))
    assert driver.matched("heaviest-of-crossing", 2) == [2, 3]
    assert driver.matched("lightest-of-crossing", 1) == [2]
    assert driver.matched("all-odd-or-all-even") == [0, 2]
    assert driver.matched("same-as-before") == [2, 3]


@pytest.mark.parametrize("players", [4, 5, 6])
def test_witnesses_shadows_one_feature_on_each_phone_as_evenly_as_it_can(players):
    driver = ChallengeDriver("witnesses", players)
    assert driver.hand(0).glimpses == ()
    driver.end_beat()
    assert (driver.beat.name, driver.beat.seconds) == ("glimpse", 4)
    glimpses = [driver.hand(seat).glimpses[0] for seat in driver.seats]
    assert all(glimpse.count(None) == 1 for glimpse in glimpses)
    assert len(Counter(glimpse.index(None) for glimpse in glimpses)) == min(players, 5)


def test_witnesses_pays_clear_pluralities_minus_six_and_judges_portraits():
    driver = ChallengeDriver("witnesses")
    for truth, wrong in zip(
        driver.play.hidden.truths, [("0", "0", "12", ""), ("", "0", "4", "3")], strict=True
    ):
        driver.until_asked().end_beat(
            *(
                {name: (truth[f] + (str(f) in each)) % 4 for f, name in enumerate(FEATURES)}
                for each in wrong
            )
        )
    assert driver.finish().board.intruders[0].poster[0] is None
    assert driver.earnings() == 3
    assert driver.matched("wrong-on-first", 0) == [0, 1]
    assert driver.matched("wrong-on-second", 3) == [3]
    assert driver.matched("exactly-three-wrong") == [2]
    assert driver.matched("same-feature-wrong-twice") == [1]


def test_in_a_test_of_memory_only_the_traitor_may_look_again_and_only_while_asked():
    table = Table()
    while not (
        table.public.rounds and table.public.trial.id == "witnesses" and table.public.trial.beat
    ):
        table.time_out()
    peeks = []
    while table.public.phase == "mission":
        peeks += [(table.public.trial.beat.name, s) for s in table.seats if table.private(s).peek]
        table.time_out()
    assert peeks == [("describe", table.traitor)] * 2


def test_watch_always_has_a_plan_and_a_marked_key_snaps_one_time_in_five():
    snaps = []
    for seed in range(300):
        driver = ChallengeDriver("watch", seed=seed)
        rings = [driver.hand(seat).rings[0].keys for seat in driver.seats]
        assert any(len(set(plan)) == 4 for plan in product(*rings))
        for seat, keys in enumerate(rings):
            driver.post(seat, door=keys[0])
        driver.end_beat()
        for seat, (marked, other) in enumerate(rings):
            ring = driver.hand(seat).rings[0]
            snaps.append(ring.snapped == marked)
            assert (len(set(ring.keys)), other in ring.keys) == (2, True)
            assert driver.offers(seat, door=marked) == (ring.snapped is None)
    assert 0.17 < sum(snaps) / len(snaps) < 0.23


def test_watch_pays_for_each_night_with_no_shared_door_and_judges_doors():
    driver = ChallengeDriver("watch")
    own_key = tuple(WatchHand((KeyRing((seat, 4)),)) for seat in driver.seats)
    every_key = (WatchHand((KeyRing((0, 1, 2, 3, 4)),)),) * 4
    for doors in [(0, 1, 2, 3), (1, 1, 2, 3), (2, 1, 2, 3), (0, 1, 2, 4), (0, 1, 2, None)]:
        driver.play = replace(driver.until_asked().play, private=own_key)
        for seat in driver.seats:
            driver.post(seat, door=seat)
        assert not driver.beat.silent
        driver.end_beat()
        assert driver.beat.silent
        driver.play = replace(driver.play, private=every_key)
        driver.seal("door", *doors)
    assert driver.finish().earnings() == 2
    assert driver.matched("share-with-two") == driver.matched("stray-twice") == [0]
    assert driver.matched("share-on-night", 2) == [0, 2]
    assert (driver.matched("stray-on-night", 3), driver.matched("stray-on-night", 4)) == ([3], [])


def test_cauldrons_give_each_seat_three_of_them_and_nightshade_three_times_in_ten():
    herbs = []
    for seed in range(150):
        driver = ChallengeDriver("cauldrons", 5, seed).finish()
        brewers = [cauldron.brewers for cauldron in driver.board.cauldrons]
        assert all(len(set(three)) == 3 for three in brewers)
        assert all(sorted(step) == list(driver.seats) for step in zip(*brewers, strict=True))
        herbs += [
            herb for seat in driver.seats for pair in driver.hand(seat).herbs for herb in pair
        ]
    assert 0.28 < herbs.count(-1) / len(herbs) < 0.32


def brew(added):
    driver = ChallengeDriver("cauldrons")
    cauldrons = tuple(Cauldron(5, tuple((place + s) % 4 for s in range(3))) for place in range(4))
    driver.play = driver.play.with_public(CauldronsBoard(cauldrons))
    for herbs in added:
        assert all(cauldron.contents == () for cauldron in driver.board.cauldrons)
        hands = tuple(replace(driver.hand(seat), herbs=(HERBS,)) for seat in driver.seats)
        driver.play = replace(driver.play, private=hands)
        driver.post(0, claim=-1)
        driver.seal("herb", *herbs)
    return driver.finish()


def test_cauldrons_pay_for_each_within_one_and_judge_their_brewers():
    driver = brew([(-1, 2, 3, 1), (1, 2, 2, -1), (3, 1, 1, 2)])
    assert [sum(cauldron.contents) for cauldron in driver.board.cauldrons] == [2, 6, 5, 3]
    assert driver.earnings() == 2
    assert driver.matched("nightshade-in-two") == [0, 2]
    assert driver.matched("miss-by-six") == [1]
    assert driver.matched("own-up-to-nightshade") == [0]
    assert driver.matched("nightshade-in-yours", 1) == [1, 3]


def test_cauldrons_never_show_who_added_what():
    assert (
        brew([(-1,) * 4, (2,) * 4, (3,) * 4]).board == brew([(3,) * 4, (-1,) * 4, (2,) * 4]).board
    )


def test_kindred_has_sixty_questions_whose_answers_all_have_pictures():
    client = Path(__file__).parents[3] / "web/src/games/traitors/challenges/kindred/pictures.ts"
    pictures = set(re.findall(r"import (\w+)", client.read_text()))
    assert len(riddles()) >= 60
    assert all(len(set(answers)) == 4 for answers in riddles().values())
    assert {answer for answers in riddles().values() for answer in answers} == pictures


def test_kindred_hides_one_answer_pays_for_clear_favourites_and_judges_picks():
    driver = ChallengeDriver("kindred")
    assert len(set(driver.hand(0).shown[0]) & set(driver.board.riddles[0].answers)) == 3
    for picks in ("aaab", "aabb", "bdcc", "abcd", "ccda"):
        riddle = Riddle(driver.until_asked().board.riddles[-1].question, tuple("abcd"), tagged="b")
        board = replace(driver.board, riddles=(*driver.board.riddles[:-1], riddle))
        driver.play = replace(
            driver.play, public=board, private=(KindredHand((riddle.answers,)),) * 4
        )
        driver.seal("answer", *picks)
    assert len({riddle.question for riddle in driver.finish().board.riddles}) == 5
    assert driver.earnings() == 2
    assert driver.matched("alone-exactly-twice") == [0, 1, 2]
    assert driver.matched("neighbour-exactly-once") == [1]
    assert driver.matched("two-tagged") == [3]
    assert driver.matched("tagged-on-question", 1) == [2, 3]


def test_copyists_pass_copies_left_pay_for_what_survives_and_judge_moves():
    driver = ChallengeDriver("copyists")
    driver.play = replace(driver.play, hidden=CopyistsSecret(((4, 5, 6, 7, 8, 9),) * 4))
    passed = None
    for lit in [((), (10,), (0, 11), ()), ((), (12,), (), (13,)), ((14,), (), (1, 2), ())]:
        shown = [driver.until_asked().hand(seat).seal for seat in driver.seats]
        assert passed is None or shown == [passed[-1], *passed[:-1]]
        # Each drops the highest of the first seal's cells, and lights new ones.
        kept = (sorted(seal, key=lambda c: -c if 4 <= c <= 9 else 0) for seal in shown)
        passed = [tuple(sorted([*k[len(new) :], *new])) for k, new in zip(kept, lit, strict=True)]
        assert driver.board.copies == ()
        driver.seal("cells", *map(list, passed))
    assert driver.finish().earnings() == 3
    assert driver.matched("one-cell-twice") == [1]
    assert driver.matched("light-a-top-corner") == driver.matched("four-cells-in-all") == [2]
    assert driver.matched("worst-on-pass", 2) == [0]


def test_candle_counts_neighbours_out_of_order_by_more_than_half_a_second():
    driver = ChallengeDriver("candle")
    for times in [
        (1000, 5000, 9000, 15_000),
        (3400, 3000, 13_000, 10_000),
        (2000, 9000, 10_500, None),
    ]:
        hands = tuple(CandleHand(height) for height in (10, 30, 60, 90))
        driver.play = replace(driver.until_asked().play, private=hands)
        for seat, at in enumerate(times):
            if at:
                driver.post(seat, at=at)
        assert (driver.beat.seats, driver.board.vigils[-1].heights) == ((3,) * (None in times), ())
        driver.end_beat()
    assert driver.finish().earnings() == 2
    assert driver.matched("out-of-order", 1) == [2, 3]
    assert (driver.matched("snuff-early", 0), driver.matched("snuff-late", 0)) == ([0, 1], [3])
    assert driver.matched("on-the-heels", 2) == [2]


@pytest.mark.parametrize("id", MISSIONS)
def test_a_casual_traitor_does_each_assignment_far_more_often_than_the_honest(id):
    for honest, traitor in match_rates(id, 5, plays=40).values():
        assert 0.08 < honest < 0.5
        assert traitor > honest + 0.12


@pytest.mark.parametrize(
    ("id", "kind"),
    [
        ("crypt", "wrong-exactly-twice"),
        ("witnesses", "exactly-three-wrong"),
        ("kindred", "alone-exactly-twice"),
        ("kindred", "neighbour-exactly-once"),
        ("copyists", "worst-on-pass"),
    ],
)
def test_a_time_out_never_helps_toward_an_exact_count(id, kind):
    for seed in range(40):
        driver, missed = ChallengeDriver(id, seed=seed), False
        while driver.until_asked().beat:
            prompts = {
                s: driver.challenge.ask(s, driver.board, driver.hand(s)) for s in driver.beat.seats
            }
            choices = {
                s: p.sample(Chance(f"{seed} {s} {driver.board}")) for s, p in prompts.items()
            }
            if not missed:
                missed = choices.pop(0)
            driver.end_beat(*map(choices.get, driver.seats))
        assert not any(0 in driver.matched(kind, k) for k in range(3))
