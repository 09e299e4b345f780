"""The chat reader, on sentences written for it."""

import random
from time import process_time

import pytest

from turncoat import api
from turncoat.core.talk import Asked

NAMES = ["Sam", "Beatrix", "Conrad", "Zoë", "Will", "Mary Ann"]
SAM, BEATRIX, CONRAD, ZOE, WILL, MARY = range(6)


def hear(text, game=None):
    return api.hear(text, NAMES, SAM, game=game)


@pytest.mark.parametrize(
    ("text", "doubts", "vouches"),
    [
        ("Beatrix is lying.", [BEATRIX], []),
        ("bea is sus af", [BEATRIX], []),
        ("CONARD IS THE TRAITOR", [CONRAD], []),
        ("vote zoe", [ZOE], []),
        ("@Zoë\u2019s story doesn\u2019t add up", [ZOE], []),
        ("i dont trust conrad", [CONRAD], []),
        ("i dont think its conrad", [], [CONRAD]),
        ("conrad isnt lying", [], [CONRAD]),
        ("i trust mary ann and zoe but bea is dodgy", [BEATRIX], [ZOE, MARY]),
        ("bea, conrad and zoe are all suspicious", [BEATRIX, CONRAD, ZOE], []),
        ("conrad, you're lying", [CONRAD], []),
        ("i keep coming back to zoe. she is hiding something", [ZOE], []),
        ("will is lying", [WILL], []),
        ("actually conrad is fine", [], [CONRAD]),
        ("me and zoe are innocent", [], [ZOE]),
        ("conrad did it", [CONRAD], []),
        ("my gut says zoe", [ZOE], []),
        ("something's off with bea", [BEATRIX], []),
        ("conrad ur so quiet, sus", [CONRAD], []),
        ("i dont think zoe's innocent", [ZOE], []),
        ("i dont think conrad did it", [], [CONRAD]),
        ("zoe checks out", [], [ZOE]),
        ("bea is the least sus", [], [BEATRIX]),
        ("zoe rushing to defend bea is really fishy", [ZOE], []),
        ("conrad skipped the vote again, which worries me", [CONRAD], []),
        ("why would bea pick that team? very sketchy", [BEATRIX], []),
        ("zoe is, in my view, lying", [ZOE], []),
        ("bea is evil and conrad too", [BEATRIX, CONRAD], []),
        ("i dont trust bea or zoe", [BEATRIX, ZOE], []),
        ("i have a hard time trusting zoe", [ZOE], []),
        ("i believe conrad to be evil", [CONRAD], []),
        ("conrad chose zoe and he is lying about it", [CONRAD], []),
        ("its you zoe", [ZOE], []),
        ("the only person i trust is mary ann", [], [MARY]),
        ("i have no reason to doubt bea", [], [BEATRIX]),
        ("conrad has an excuse for every round", [CONRAD], []),
        ("i went back over it with zoe in mind. such nonsense", [ZOE], []),
        ("bea has played like a loyal player", [], [BEATRIX]),
        ("i have low faith in conrad now", [CONRAD], []),
        ("zoe is evil. conrad might be too", [CONRAD, ZOE], []),
        ("zoe is evil and so is conrad", [CONRAD, ZOE], []),
        ("zoe is lying and not conrad", [ZOE], [CONRAD]),
        ("zoe good conrad bad", [CONRAD], [ZOE]),
        ("ok my final pick is conrad", [CONRAD], []),
        ("i believe zoe over conrad", [CONRAD], [ZOE]),
        ("zoe is telling the truth", [], [ZOE]),
        ("either bea or conrad is lying", [BEATRIX, CONRAD], []),
        ("interesting that zoe kept so quiet", [ZOE], []),
        ("zoe and bea keep defending each other", [BEATRIX, ZOE], []),
        ("conrad keeps accusing bea for no reason", [CONRAD], []),
        ("zoe's excuse for that vote makes no sense", [ZOE], []),
        ("i wont approve any team with zoe", [ZOE], []),
        ("zoe has no credibility", [ZOE], []),
        ("im worried zoe is evil", [ZOE], []),
        ("im not sure if i trust zoe", [ZOE], []),
        ("unless i miscounted, zoe is lying", [ZOE], []),
        ("im not doubting zoe", [], [ZOE]),
        ("if zoe was evil she would have failed it", [], [ZOE]),
        ("zoe and i passed the first one so she is good", [], [ZOE]),
        ("my pick is zoe and conrad", [], []),
        ("zoe is still here", [], []),
        ("zoe is evil. conrad is not here", [ZOE], []),
        ("good luck zoe", [], []),
        ("the mafia must hate zoe", [], []),
        ("does conrad have an excuse?", [], []),
        ("bea says conrad has an excuse for everything", [], []),
        ("if conrad has an excuse we move on", [], []),
        ("zoe is suspicious of conrad", [], []),
        ("bea is right, that is odd", [], []),
        ("bea is convinced that zoe is evil", [], []),
        ("one win doesnt prove conrad is good", [], []),
        ("zoe could be good or evil", [], []),
        ("the team with bea and zoe is good", [], []),
        ("conrad voting yes is not that suspicious", [], []),
        ("according to zoe bea is lying", [], []),
        ("i will be lying down", [], []),
        ("is conrad the traitor?", [], []),
        ("why do you trust zoe", [], []),
        ('"conrad is lying" was what I heard', [], []),
        ("bea thinks conrad is lying", [], []),
        ("if zoe is the traitor then conrad is innocent", [], []),
        ("i trust bea or conrad", [], []),
        ("if bea or conrad is evil we lose", [], []),
        ("conrad should go on the mission", [], []),
        ("thats interesting zoe tell me more", [], []),
        ("zoe and bea form a team for this one", [], []),
        ("unless zoe is lying, bea is evil", [], []),
        ("our best bet is zoe", [], []),
        ("im the traitor conrad", [], []),
        ("im not sus conrad", [], []),
        ("i have an alibi zoe", [], []),
        ("conrad who is the traitor", [], []),
        ("thoughts on bea", [], []),
        ("good evening conrad", [], []),
        ("", [], []),
    ],
)
def test_whom_a_line_speaks_against_and_for(text, doubts, vouches):
    heard = hear(text)
    assert (list(heard.doubts), list(heard.vouches)) == (doubts, vouches)


def test_a_role_means_what_it_does_in_the_game():
    assert hear("conrad is a traitor", "traitors").doubts == (CONRAD,)
    assert hear("conrad is a traitor", "templar").vouches == (CONRAD,)
    assert hear("zoe is the archivist", "templar").claims == ((ZOE, "archivist"),)
    assert hear("im a benedictine", "templar").claims == ((SAM, "benedictine"),)


@pytest.mark.parametrize(
    ("game", "text", "doubts"),
    [
        ("traitors", "bea matched no rumours", ()),
        ("traitors", "bea matched two rumours so she is the traitor", (BEATRIX,)),
        ("templar", "bea is not the archivist", ()),
        ("templar", "i dont think bea is the archivist", ()),
        ("templar", "bea is not the archivist but she is lying", (BEATRIX,)),
    ],
)
def test_no_side_is_guessed_from_a_point_or_from_a_role_ruled_out(game, text, doubts):
    heard = hear(text, game)
    assert (heard.doubts, heard.vouches) == (doubts, ())


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("conrad what are you?", Asked(CONRAD, "role")),
        ("who do u suspect, bea", Asked(BEATRIX, "suspect")),
        ("who do you trust bea", Asked(BEATRIX, "suspect")),
        ("zoe why did you vote like that", Asked(ZOE, "vote")),
        ("zoe what do you think of conrad", Asked(ZOE, "view", CONRAD)),
        ("conrad why me?", Asked(CONRAD, "why", SAM)),
        ("conrad do you like cheese", Asked(CONRAD, "unclear")),
        ("ok who did it", Asked(None, "suspect")),
        ("anyone got ideas?", Asked(None, "suspect")),
        ("why zoe?", Asked(None, "why", ZOE)),
    ],
)
def test_questions(text, asked):
    assert hear(text).questions == (asked,)


def test_promises_points_and_protests():
    assert hear("i promise ill write faithful").promises == ("faithful",)
    assert hear("im going to steal it all").promises == ("traitor",)
    assert not hear("i wont promise anything").promises
    point = hear("conrad matched two rumours in round 2")
    assert (point.points, point.round) == (((CONRAD, "many_rumours"),), 2)
    assert hear("zoe got a rumour every round").points == ((ZOE, "every_round"),)
    assert hear("zoe matched one before the murder").points == ((ZOE, "before_a_murder"),)
    assert not hear("zoe has an excuse for every round").points
    assert not hear("zoe had a laugh about the murder").points
    assert hear("wasnt me!!").protest
    assert not hear("it was me").protest


@pytest.mark.parametrize("hedge", ["have been", "bit more", "quite possibly", "for sure"])
def test_a_long_run_of_hedges_is_read_at_once(hedge):
    began = process_time()
    hear(f"zoe is {f'{hedge} ' * 20}there")
    assert process_time() - began < 1


@pytest.mark.parametrize(
    ("called", "doubts"), [("ollie", (1,)), ("connie", (2,)), ("annie", (3,)), ("the ally", ())]
)
def test_a_pet_name_may_double_a_letter(called, doubts):
    names = ["Sam", "Oliver", "Conrad", "Anna", "Andy", "Alex"]
    assert api.hear(f"{called} is lying", names, 0).doubts == doubts


def test_a_nickname_that_fits_two_names_is_neither():
    assert api.hear("mar is lying", ["Sam", "Maria", "Marco"], 0).doubts == ()


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (("hi", NAMES, 6), "no_such_seat"),
        (("hi", NAMES, 0, "tlh"), "no_such_language"),
        (("hi " * 2000, NAMES, 0), "bad_chat"),
    ],
)
def test_what_it_cannot_read_is_refused(arguments, reason):
    with pytest.raises(api.Refusal) as caught:
        api.hear(*arguments)
    assert caught.value.reason == reason


def test_any_jumble_names_only_other_seats_and_none_both_ways():
    dice = random.Random(1)
    words = [
        *NAMES,
        *[
            "is",
            "not",
            "i",
            "you",
            "trust",
            "sus",
            "and",
            ",",
            "?",
            ".",
            "if",
            "but",
            "@",
            "@9",
            "99",
            "(",
            '"',
            "vote",
            "me",
            "🙂",
            "why",
        ],
    ]
    for _ in range(1500):
        heard = hear(" ".join(dice.choices(words, k=dice.randrange(1, 12))))
        named = [*heard.doubts, *heard.vouches]
        assert len(named) == len({*named} & {*range(1, len(NAMES))})
