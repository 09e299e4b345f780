from tests.games.templar.table import by_day


def test_the_recap_tells_lies_from_wrong_guesses_and_what_the_king_could_know():
    table = by_day(8, points_to_win=1)
    archivist, grandmaster = table.the("archivist"), table.the("grandmaster")
    monk, knight = table.the("benedictine"), table.the("knight")
    table.do(monk, "claim", about=knight, role="grandmaster")
    table.do(grandmaster, "claim", about=monk, role="archivist")
    table.send(monk, grandmaster, "grandmaster")
    table.send(archivist, grandmaster, "knight")
    table.judge()
    (hand,) = table.match.recap()["hands"]

    told = [(each["at"], each["seat"], each["knew"]) for each in hand["falsehoods"]]
    assert told == [(0, monk, False), (1, grandmaster, True), (5, archivist, True)]
    first, second = ({tuple(pair) for pair in each["pairs"]} for each in hand["knowledge"])
    # Either the first Inquisitor is the Archivist, or that report is true.
    if_false = {(monk, red) for red in table.hand.seats("templar")}
    assert first == if_false | {(each, grandmaster) for each in table.hand.seats("monk")}
    assert second == if_false - {(monk, grandmaster)} | {(archivist, grandmaster)}
