"""One test or more for each rule of docs/traitors.md, by its number."""

from collections import Counter

import pytest
from msgspec.structs import replace

from tests.games.traitors.table import Table, parlour
from turncoat.core.chance import Chance
from turncoat.games.traitors import TheTraitors
from turncoat.games.traitors.adventure import built_in_adventures
from turncoat.games.traitors.record import Murder, Reward, Showing, Vote
from turncoat.games.traitors.spin import rank


def test_the_worked_game():
    adventure = built_in_adventures()[0]
    rounds = [
        replace(
            each, mission=replace(each.mission, parlour=replace(each.mission.parlour, prize=prize))
        )
        for each, prize in zip(adventure.rounds, (3, 4, 5, 3), strict=True)
    ]
    game = TheTraitors([replace(adventure, rounds=tuple(rounds))])
    table = parlour(2, ("dagger", "shield", "gold-2", "gold-1"), game=game)
    for succeeded, votes, daggers, winner, victim, chests in [
        (True, (1, 2, 1, 1, 0), [], 0, 3, [8, 6, 8, 6, 8]),
        (False, (2, 2, 4, None, 1), [0], 1, 1, [8, 6, 6, 6, 8]),
        (True, (2, 4, 4, 2, 0), [], 4, 2, [8, 6, 3, 6, 9]),
        (True, (4, 2, None, 4, 2), [], 3, None, [8, 6, 2, 7, 8]),
    ]:
        table.mission(succeeded)
        table.vote(*votes, daggers=daggers)
        table.armoury(winner)
        table.murder(victim)
        assert table.chests == chests
    table.time_out()
    assert table.public.end.showings[0] == Showing(2, "traitor")
    table.time_out()
    assert (table.public.phase, table.chests) == ("payments", [14, 12, 6, 9, 10])
    table.skip_to("last_words")
    table.do(0, "write", word="traitor")
    table.do(1, "write", word="traitor")

    recap = table.match.recap()
    assert [played["pot_added"] for played in recap["rounds"]] == [3, 0, 5, 3]
    assert {key: recap["rounds"][1][key] for key in ("votes", "daggers", "reward", "murder")} == {
        "votes": [2, 2, 4, None, 1],
        "daggers": [0],
        "reward": {"seat": 1, "card": "shield"},
        "murder": {"target": 1, "shielded": True},
    }
    assert (recap["traitor"], recap["podium"], recap["end_game"]) == (2, [0, 1, 4], ["traitor"] * 2)
    assert (str(recap["payout"]), recap["winners"]) == ("[0, 0, 0, 0, 11]", [4])


def test_rule_1_a_chest_starts_at_eight_and_the_pot_empty():
    assert (Table(4).chests, Table(4).public.pot) == ([8] * 4, 0)


def test_rule_2_the_adventure_fixes_the_challenges_in_order():
    rounds = Table(adventure="drowned-abbey").skip_to("over").public.rounds
    assert [(each.mission.id, each.armoury.id) for each in rounds] == [
        ("crypt", "lonely-key"),
        ("witnesses", "goblets"),
        ("ferry", "towers"),
        ("watch", "hoard"),
    ]


def test_rule_3_one_traitor_is_drawn_at_random_and_all_see_their_role_at_once():
    table = Table()
    assert {table.private(seat).role for seat in table.seats} == {None}
    table.time_out()
    assert Counter(table.private(seat).role for seat in table.seats) == {
        "traitor": 1,
        "faithful": 4,
    }
    traitors = Counter(Table(seed=seed).skip_to("roles").traitor for seed in range(500))
    assert all(75 < traitors[seat] < 125 for seat in range(5))


def test_rule_4_the_reward_deck_is_three_of_each_shuffled():
    one, other = (Table(seed=seed).match.state.hidden.deck for seed in "ab")
    assert one != other
    assert Counter(one) == {"shield": 3, "dagger": 3, "gold-1": 3, "gold-2": 3}


def test_rule_5_a_chest_never_goes_below_nothing():
    table = parlour(starting_gold=1)
    table.vote(1, 0, 1, 1, 1)
    assert table.chests == [1, 0, 1, 1, 1]


@pytest.mark.parametrize("style", ["screen", "parlour"])
def test_rule_6_in_a_blindfold_after_the_brief_the_traitor_alone_learns_the_assignment(style):
    table = Table(style=style).skip_to("mission_brief")
    assert not any(table.private(seat).assignment for seat in table.seats)
    for seat in table.seats:
        table.do(seat, "ready")
    assert (table.public.phase, table.match.step.skippable) == ("assignment", False)
    told = [
        seat
        for seat in table.seats
        if table.private(seat).assignment or table.private(seat).briefing
    ]
    assert told == [table.traitor]


def test_rule_7_success_adds_gold_to_the_pot():
    table = parlour()
    table.mission(succeeded=False)
    assert table.public.pot == 0
    table.mission(succeeded=True)
    assert table.public.pot == table.round.mission.task.prize


def test_rule_8_the_assignment_earns_a_murder_in_that_round_however_the_mission_went():
    table = parlour()
    table.mission(succeeded=False)
    table.murder(0, done=True)
    assert table.round.murder == Murder(0, shielded=False)
    table.time_out()
    assert table.private(2).assignment is None
    table.murder(0, done=False)
    assert table.round.murder is None


def test_rule_9_on_screen_the_server_judges_the_assignment_and_tells_the_traitor_alone():
    verdicts = set()
    for seed in range(30):
        table = Table(seed=seed, rumours=1).skip_to("mission")
        while table.public.phase == "mission":
            for seat in table.round.mission.beat.seats:
                (prompt,) = table.match.view(seat).prompts.values()
                table.do(
                    seat, "seal", **prompt.sample(Chance(f"{seed} {seat} {table.public.step}"))
                )
            if table.public.phase == "mission" and not table.round.mission.beat.seats:
                table.time_out()
        (rumour,) = table.round.rumours
        done = table.traitor in rumour.matched
        assert rumour.assignment == table.private(table.traitor).assignment
        told = {seat: table.private(seat).done for seat in table.seats}
        assert told == dict.fromkeys(table.seats) | {table.traitor: done}
        table.skip_to("murder").do(table.traitor, "murder", target=0)
        assert (table.skip_to("morning").round.murder is not None) == done
        verdicts.add(done)
    assert verdicts == {True, False}


def test_rule_10_each_seals_one_name_not_their_own_and_a_time_out_is_no_vote():
    table = parlour().skip_to("vote")
    table.cannot(0, "vote", target=0, dagger=False, reason="")
    table.do(2, "vote", target=0, dagger=False, reason="")
    table.cannot(2, "vote", target=1, dagger=False, reason="")
    assert table.round.votes == ()
    assert table.skip_to("banished").round.votes == (Vote(2, 0, ""),)


def test_rule_11_votes_are_turned_one_by_one_each_with_its_reason():
    table = parlour(players=4).skip_to("vote")
    for seat in table.seats:
        table.do(seat, "vote", target=(seat + 1) % 4, dagger=False, reason=f" Reason\n{seat}")
    for seat in table.seats:
        assert len(table.round.votes) == seat
        assert [each for each in table.seats if table.kinds(each)] == [seat]
        table.do(seat, "turn")
        assert table.round.votes[-1] == Vote(seat, (seat + 1) % 4, f"Reason {seat}")


@pytest.mark.parametrize(
    ("votes", "chests"),
    [((1, 0, 1, 1, 0), [8, 6, 8, 8, 8]), ((1, 0, 1, 0, 2), [7, 7, 8, 8, 8]), ((), [8] * 5)],
    ids=["most votes pays 2", "a tie pays 1 each", "no votes pays nothing"],
)
def test_rule_12_the_banished_pay_and_stay_in_the_game(votes, chests):
    table = parlour()
    table.vote(*votes)
    assert table.chests == chests
    assert all("vote" in table.skip_to("vote").kinds(seat) for seat in table.seats)


def test_rule_13_a_dagger_is_played_with_a_vote_is_no_extra_vote_and_is_discarded():
    table = parlour(deck=["dagger", "dagger"])
    table.armoury(0)
    table.armoury(0)
    table.skip_to("vote").cannot(1, "vote", target=3, dagger=True, reason="")
    table.vote(3, 4, daggers=[0])
    assert (table.round.banished, table.private(0).cards) == ((3, 4), ("dagger",))


def test_rule_14_a_tie_that_the_game_cannot_break_goes_to_a_spin():
    table = Table().skip_to("armoury")
    for seat in (1, 3):
        table.do(seat, "seal", key=2)
    reward = table.skip_to("reward").round.reward
    spin = reward.spins[-1]
    assert (spin.seats, reward.seat) == ((1, 3), spin.seats[spin.numbers.index(max(spin.numbers))])


def test_rule_14_if_nobody_took_part_no_card_is_drawn():
    table = Table().skip_to("reward")
    assert (table.round.reward, len(table.match.state.hidden.deck)) == (None, 12)


@pytest.mark.parametrize(
    ("card", "gold"), [("gold-1", 1), ("gold-2", 2), ("shield", 0), ("dagger", 0)]
)
def test_rule_15_gold_is_paid_at_once_and_a_shield_or_dagger_is_kept_secret(card, gold):
    table = parlour(deck=[card])
    table.armoury(3)
    assert (table.round.reward, table.chests[3]) == (Reward(3, gold, ()), 8 + gold)
    assert table.private(3).cards == (() if gold else (card,))


def test_rule_16_failed_declined_and_timed_out_all_look_the_same():
    failed, declined, timed_out = parlour(), parlour(), parlour()
    failed.murder(0, done=False)
    declined.murder(None, done=True)
    timed_out.skip_to("murder").do(1, "murder", done=True, target=0)
    assert failed.public == declined.public == timed_out.skip_to("morning").public
    assert failed.round.murder is None


def test_rule_16_the_blindfold_asks_everyone_alike_and_lasts_its_whole_time():
    table = parlour().skip_to("murder")
    before = table.public
    assert all(table.match.view(s).prompts == table.match.view(2).prompts for s in table.seats)
    for seat in table.seats:
        table.do(seat, "murder", done=True, target=2)
    assert table.public == before
    assert table.skip_to("morning").round.murder == Murder(2, shielded=False)


def test_rule_17_one_shield_is_shown_and_discarded_and_nothing_else_happens():
    table = parlour(deck=["shield", "shield"])
    table.armoury(0)
    table.armoury(0)
    table.murder(0)
    assert (table.round.murder, table.chests[0]) == (Murder(0, shielded=True), 8)
    assert table.private(0).cards == ("shield",)
    assert "vote" in table.skip_to("vote").kinds(0)


def test_rule_18_the_victim_pays_two_and_loses_one_vote_but_talks_and_can_be_voted_for():
    table = parlour()
    table.murder(0)
    assert table.chests[0] == 6
    assert "accuse" in table.skip_to("discussion").kinds(0)
    table.skip_to("vote").cannot(0, "vote", target=1, dagger=False, reason="")
    for seat in (1, 2, 3, 4):
        table.do(seat, "vote", target=0, dagger=False, reason="")
    assert table.public.phase == "turning"
    assert "vote" in table.skip_to("vote").kinds(0)


def test_rule_19_round_four_has_its_murder():
    table = parlour().last_round()
    table.murder(1)
    assert table.skip_to("showing").chests[1] == 6


@pytest.mark.parametrize(
    ("votes", "showings", "then"),
    [
        ((2, 2), [(2, "traitor")], "payments"),
        ((4, 2), [(2, "traitor"), (4, "faithful")], "payments"),
        ((4, 4), [(4, "faithful")], "unmasking"),
        ((), [], "unmasking"),
    ],
)
def test_rule_20_the_last_banished_show_and_a_last_blindfold_unmasks_the_traitor(
    votes, showings, then
):
    table = parlour().last_round()
    table.vote(*votes)
    assert table.skip_to("showing").public.end.showings == tuple(Showing(*s) for s in showings)
    assert table.public.end.traitor is None
    table.time_out()
    assert table.public.phase == then
    assert table.skip_to("payments").public.end.traitor == 2


def test_rule_21_rewards_are_paid_only_at_the_reveal():
    table = parlour(deck=["dagger", "dagger", "shield"])
    table.vote(2, 3, 3)
    table.armoury(0)
    table.murder(2)
    table.vote(2, daggers=[0])
    table.armoury(1)
    table.vote(None, 4, daggers=[1])
    table.armoury(3)
    table.murder(3)
    assert table.skip_to("unmasking").chests == [8, 8, 4, 6, 6]
    paid = [(p.seat, p.round, p.cause) for p in table.skip_to("payments").public.end.payments]
    assert paid == [(0, 0, "vote"), (2, 0, "murder"), (0, 1, "vote"), (0, 1, "dagger")]
    assert table.chests == [14, 8, 6, 6, 6]


def test_rule_22_only_a_tie_that_touches_the_first_three_places_is_spun():
    assert parlour().end_game((1, 1, 9, 8, 7), 0)["spins"] == []
    recap = parlour().end_game((1, 5, 9, 8, 5), 0)
    assert (recap["podium"][:2], recap["spins"][0]["seats"]) == ([2, 3], [1, 4])


def test_rule_22_the_highest_spin_comes_first_and_those_still_tied_spin_again():
    firsts, again = Counter(), 0
    for seed in range(600):
        podium, spins = rank(dict.fromkeys(range(4), 8), 3, Chance(str(seed)))
        spun = {
            seat: [s.numbers[s.seats.index(seat)] for s in spins if seat in s.seats]
            for seat in range(4)
        }
        assert podium == sorted(spun, key=spun.get, reverse=True)[:3]
        assert len(set(map(tuple, spun.values()))) == 4
        assert all(1 <= number <= 6 for spin in spins for number in spin.numbers)
        firsts[podium[0]] += 1
        again += len(spins) > 1
    assert again > 300
    assert all(120 < times < 180 for times in firsts.values())


def test_rule_23_only_first_and_second_promise_and_write_and_a_time_out_writes_faithful():
    table = parlour().skip_to("parley")
    first, second, third = table.public.end.podium
    table.do(first, "promise", word="faithful")
    table.cannot(third, "promise", word="faithful")
    table.skip_to("last_words").cannot(third, "write", word="traitor")
    table.do(second, "write", word="traitor")
    assert table.public.end.words == ()
    assert table.skip_to("over").public.end.words == ("faithful", "traitor")


@pytest.mark.parametrize(
    ("pot", "words", "payout", "winners"),
    [
        (11, ("faithful", "faithful"), [5.5, 5.5, 0, 0, 0], [0, 1]),
        (11, ("traitor", "faithful"), [11, 0, 0, 0, 0], [0]),
        (11, ("faithful", "traitor"), [0, 11, 0, 0, 0], [1]),
        (11, ("traitor", "traitor"), [0, 0, 11, 0, 0], [2]),
        (0, ("faithful", "traitor"), [0] * 5, [1]),
    ],
)
def test_rule_24_the_two_words_share_out_the_pot(pot, words, payout, winners):
    recap = parlour().end_game((9, 8, 7, 6, 5), pot, *words)
    assert (recap["payout"], recap["winners"]) == (payout, winners)
