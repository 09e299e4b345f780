from msgspec.structs import replace

from tests.games.traitors.challenge_driver import ChallengeDriver
from turncoat.games.traitors.armoury.auction import AuctionBoard
from turncoat.games.traitors.armoury.hoard import HoardBoard, Raid
from turncoat.games.traitors.armoury.locksmith import Guess, LocksmithSecret


def test_lonely_key_scores_the_lowest_unshared_key_and_the_latest_win_breaks_a_tie():
    driver = ChallengeDriver("lonely-key")
    for keys in [(1, 1, 3, 4), (2, 2, 5, 5), (1, 2, 3, 4), (2, 4, 4, None), (6, 6, 6, 6)]:
        driver.seal("key", *keys)
    assert driver.until_asked().beat is None
    assert driver.standings() == [(3, 4), (0, 0), (3, 1), (0, 0)]


def test_goblets_score_unless_poisoned_and_an_antidote_works_once():
    driver = ChallengeDriver("goblets")
    assert not driver.offers(0, goblets=[3, 3], antidote=False)
    sips = [([5, 4], True), ([4, 5], False), ([5, 1], False), ([3, 5], True)]
    driver.end_beat(*({"goblets": goblets, "antidote": antidote} for goblets, antidote in sips))
    assert not driver.until_asked().offers(0, goblets=[5, 4], antidote=True)
    driver.end_beat(None, {"goblets": [5, 4], "antidote": False})
    assert len(driver.finish().board.toasts) == 4
    assert driver.standings() == [(5, 0), (5, 1), (0, 1), (3, 0)]


def test_towers_go_to_the_largest_force_unless_it_is_tied():
    driver = ChallengeDriver("towers")
    assert not driver.offers(0, soldiers=[4, 4, 4, 4])
    driver.seal("soldiers", [5, 5, 5, 0], [0, 0, 5, 10], [4, 4, 1, 6], None)
    assert driver.finish().standings() == [(5, 3), (5, 5), (0, 0), (0, 0)]


def test_hoard_shares_the_pile_among_those_who_flee_together_and_leaves_it_for_the_rest():
    driver = ChallengeDriver("hoard")
    driver.play = driver.play.with_public(HoardBoard("dare", (Raid((None,) * 4, (7, 6)),)))
    driver.seal("stay", False, None, True, True)
    raid = driver.board.raids[0]
    assert (raid.banked, driver.beat.seats) == ((6, 6, None, None), (2, 3))
    assert raid.late == (1,)
    driver.seal("stay", None, None, False, True)
    assert driver.board.raids[0].banked[2] == sum(raid.cards) >= 13


def test_hoard_burns_all_who_stayed_at_the_second_stirring_of_each_of_two_raids():
    for seed in range(20):
        driver = ChallengeDriver("hoard", seed=seed)
        while driver.until_asked().beat:
            driver.seal("stay", *[True] * 4)
        assert driver.standings() == [(0, 0)] * 4
        assert [(raid.cards.count(0), raid.cards[-1]) for raid in driver.board.raids] == [
            (2, 0)
        ] * 2
        assert all(len(set(raid.cards)) == len(raid.cards) - 1 for raid in driver.board.raids)


def test_auction_cancels_equal_bids_carries_an_unsold_lot_and_loses_the_last():
    driver = ChallengeDriver("auction")
    driver.play = driver.play.with_public(AuctionBoard((1, 2, 3, 4, 6), 1))
    for bids in [(5, 5, 1, 2), (1, 1, 2, None), (2, 2, 3, 3), (3, 4, 4, 1), (4, None, None, 4)]:
        driver.seal("bid", *bids)
        assert bids[0] not in driver.board.bids_left(0)
    assert [(sale.worth, sale.buyer) for sale in driver.finish().board.sales] == [
        (1, 3),
        (2, 2),
        (3, None),
        (7, 0),
        (6, None),
    ]
    assert driver.standings() == [(7, 7), (0, 0), (2, 2), (1, 1)]


def test_locksmith_marks_guesses_and_the_fewest_win_then_the_most_exact_marks():
    driver = ChallengeDriver("locksmith")
    assert len(set(driver.play.hidden.locks)) > 1
    driver.play = replace(driver.play, hidden=LocksmithSecret(((0, 1, 2),) * 4))
    driver.seal("runes", [0, 2, 3], [3, 4, 5], [0, 1, 2], [0, 1, 3])
    assert driver.board.guesses(0) == [Guess((0, 2, 3), exact=1, misplaced=1)]
    assert driver.beat.seats == (0, 1, 3)
    driver.seal("runes", [0, 1, 2], [0, 1, 2])
    assert len(driver.finish().board.turns) == 6
    assert driver.standings() == [(5, 4), (5, 3), (6, 3), (0, 2)]


def test_appraiser_ranks_by_least_total_error_and_a_missed_guess_is_an_error_of_sixty():
    driver = ChallengeDriver("appraiser")
    for _ in range(3):
        jewels = driver.until_asked().board.heaps[-1].jewels
        assert 20 <= jewels <= 80
        off = jewels + (7 if jewels < 50 else -7)
        driver.seal("jewels", jewels, off, jewels if len(driver.board.heaps) > 1 else None, None)
    assert driver.finish().standings() == [(180, 60), (159, 53), (120, 60), (0, 0)]


def test_fuse_ranks_by_least_shortfall_and_going_over_counts_as_three_seconds():
    driver = ChallengeDriver("fuse")
    for _ in range(3):
        length = driver.until_asked().board.attempts[-1].length
        assert 5000 <= length <= 9000
        driver.seal("held", length, length - 400, length + 1, length - 4000)
    assert driver.finish().standings() == [(9000, 3000), (7800, 2600), (0, 0), (0, 0)]
