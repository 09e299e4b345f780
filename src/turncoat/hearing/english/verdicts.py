"""Whom a line speaks against and for, by the network's chances and the patterns' opinions."""

from collections.abc import Collection
from typing import NamedTuple

from turncoat.core.seats import Seat
from turncoat.hearing.english.network import trained
from turncoat.hearing.english.words import seats_in

# A pattern that fits multiplies the odds of its verdict by this.
_PATTERN_ODDS = 10
# A player who is named only in a question, supposition or report is this much less often judged.
_UNASSERTED_ODDS = 3
# Below this chance, nothing is heard.
_SURE = 0.5


class Marked(NamedTuple):
    """A line as the network reads it, and the places at which it names each other player."""

    words: list[str]
    mentions: dict[Seat, list[int]]


class Grammar(NamedTuple):
    """What the patterns found. The `asserted` are named in a clause that the speaker asserts.

    Those `in_game_terms` have a point made of them, or a role ruled out. The network knows no
    game's rules, so it has no say on them.
    """

    doubted: Collection[Seat]
    trusted: Collection[Seat]
    asserted: Collection[Seat]
    in_game_terms: Collection[Seat]


def marked(line: str, speaker: Seat) -> Marked:
    """Each player or list becomes a mark that says only which kind it is, and whether it is new."""
    words, mentions = ["<start>"], dict[Seat, list[int]]()
    for word in line.split():
        if word[0] == "@":
            seats = seats_in(word)
            others = [seat for seat in seats if seat != speaker]
            kind = "<we" if speaker in seats else "<players" if seats[1:] else "<player"
            again = "-again>" if any(seat in mentions for seat in others) else ">"
            _, _, pronoun = word.partition("/")
            word = f"<{pronoun}>" if pronoun else kind + again if others else "<me>"
            for seat in others:
                mentions.setdefault(seat, []).append(len(words))
        words.append(word)
    return Marked([*words, "<end>"], mentions)


def verdicts(line: Marked, grammar: Grammar) -> dict[Seat, bool]:
    """For each player who is judged, whether it is in their favour."""
    heard = {}
    for seat, chances in sorted(trained().chances(*line).items()):
        if seat in grammar.in_game_terms:
            if seat in (*grammar.doubted, *grammar.trusted):
                heard[seat] = seat in grammar.trusted
            continue
        doubt = chances.doubt * (_PATTERN_ODDS if seat in grammar.doubted else 1)
        vouch = chances.vouch * (_PATTERN_ODDS if seat in grammar.trusted else 1)
        nothing = chances.nothing * (1 if seat in grammar.asserted else _UNASSERTED_ODDS)
        if max(doubt, vouch) > _SURE * (nothing + doubt + vouch):
            heard[seat] = vouch > doubt
    return heard
