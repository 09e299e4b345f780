"""Keep the high bids for the rich lots, loosely, since equal bids cancel."""

from turncoat.bots.traitors.challenges.policy import Answer, ChallengeView
from turncoat.core.chance import Chance
from turncoat.games.traitors.armoury.auction import AuctionBoard, Bid


def play(view: ChallengeView[AuctionBoard, None], chance: Chance) -> Answer:
    board = view.board
    bids = board.bids_left(view.me)
    later = board.lots[len(board.sales) + 1 :]
    # With more bids than lots, the lowest are the ones to leave unspent.
    rank = sum(lot < board.on_offer for lot in later) + (len(bids) - len(later) - 1) * bool(
        board.top_bid
    )
    weights = [1 / (1 + abs(place - rank)) for place in range(len(bids))]
    return Answer(Bid(chance.of(len(board.sales)).weighted(bids, weights)), 4)
