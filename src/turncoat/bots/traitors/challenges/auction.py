"""Keep the high bids for the rich lots, loosely, since equal bids cancel."""

from turncoat.bots.traitors.challenges.policy import Answer, ChallengeView
from turncoat.core.chance import Chance
from turncoat.games.traitors.armoury.auction import AuctionBoard, Bid


def play(view: ChallengeView[AuctionBoard, None], chance: Chance) -> Answer:
    board = view.board
    bids = board.bids_left(view.me)
    rank = sum(lot < board.on_offer for lot in board.lots[len(board.sales) + 1 :])
    weights = [1 / (1 + abs(place - rank)) for place in range(len(bids))]
    return Answer(Bid(chance.of(len(board.sales)).weighted(bids, weights)), 4)
