"""The whole truth of a finished match, as plain data."""

from typing import Any

from turncoat.core.recap import plain
from turncoat.games.templar.state import Hand, Public


def recap(public: Public) -> dict[str, Any]:
    whole = {
        "rules": public.rules,
        "hands": [_hand(hand) for hand in public.hands],
        "winners": public.winners,
    }
    return plain(whole)


def _hand(hand: Hand) -> dict[str, Any]:
    verdict = hand.verdict
    assert verdict is not None, "every hand of a finished match has been judged"
    return {
        "roles": verdict.roles,
        "inquisitions": hand.inquisitions,
        "judged": {"monk": verdict.monk, "templar": verdict.templar},
        "winner": verdict.winner,
        "scores": verdict.scores,
        "record": hand.record,
    }
