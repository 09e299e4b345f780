import asyncio

from tests.support.harness import FakeDevice, Harness
from turncoat.session import tokens


async def watched(game, players, watchers):
    harness = Harness(game)
    seats = await harness.seat(players)
    crowd = [await harness.join(f"Fan {number}", watching=True) for number in range(watchers)]
    await harness.do(seats[0], "start")
    await harness.move_on(seats[0])
    return harness, seats, crowd


async def guess(harness, fan, *suspects):
    number = fan.table["match"]["mystery"]["number"]
    return await harness.send(
        fan, "guess", f"{number} {suspects}", match=1, mystery=number, suspects=suspects
    )


def seat_of(harness, role):
    return [each.role for each in harness.room.match.state.private].index(role)


async def run_until(harness, host, done):
    while not done():
        await (harness.move_on(host) if harness.room.match.step.skippable else harness.clock.ring())


async def test_a_watcher_scores_more_for_being_right_early_and_the_tally_keeps_it():
    harness, (host, *_), (early, late, wrong) = await watched("traitors", 4, 3)
    traitor = seat_of(harness, "traitor")
    await guess(harness, early, traitor)
    await guess(harness, wrong, (traitor + 1) % 4)
    await run_until(harness, host, lambda: len(host.public["rounds"]) == 4)
    await guess(harness, late, traitor)
    await guess(harness, early, traitor)
    harness.restart()
    harness.connect(host)
    await run_until(harness, host, lambda: host.public["phase"] == "unmasking")
    assert host.table["match"]["crowd"] is None
    await run_until(harness, host, lambda: harness.room.match.over)

    crowd = host.table["match"]["crowd"]
    assert [(each["name"], each["points"]) for each in crowd["detectives"]] == [
        ("Fan 0", 5),
        ("Fan 1", 1),
    ]
    assert (crowd["guessers"], crowd["suspected"][traitor], sum(crowd["suspected"])) == (3, 2, 3)
    assert [each["tally"] for each in host.table["watchers"]] == [
        {"detective": 5},
        {"detective": 1},
        {},
    ]


async def test_in_a_hand_a_suspect_keeps_the_worth_that_they_had_when_first_named():
    harness, seats, (fan,) = await watched("templar", 7, 1)
    king, monk, spy, head = (
        seat_of(harness, r) for r in ("king", "benedictine", "archivist", "grandmaster")
    )
    await guess(harness, fan, monk, head)
    await harness.move_on(seats[0])
    await harness.act(seats[king], "order", inquisitor=monk, target=head)
    await harness.act(seats[monk], "report", role="grandmaster")
    await guess(harness, fan, spy, head)
    assert [each["worth"] for each in fan.you["hunches"]] == [3, 4]
    await harness.act(seats[king], "judge", monk=spy, templar=head)
    assert seats[0].table["match"]["crowd"]["detectives"][0]["points"] == 7
    assert await harness.refused(fan, "guess", match=1, mystery=1, suspects=[]) == "too_late"


async def test_no_player_screen_or_other_watcher_hears_of_a_guess(monkeypatch):
    monkeypatch.setattr(tokens, "new_seed", lambda: "seed")
    heard = []
    for suspects in ([0], [3], None):
        harness, seats, (fan, other) = await watched("traitors", 4, 2)
        listeners = [*seats, other, harness.connect(FakeDevice())]
        for number in (1, 2, 3, 4):
            await run_until(
                harness, seats[0], lambda n=number, s=seats: len(s[0].public["rounds"]) == n
            )
            if suspects:
                assert (await guess(harness, fan, *suspects))["type"] == "done"
        harness.connect(seats[1])
        await run_until(harness, seats[0], lambda s=seats: s[0].public["phase"] == "unmasking")
        heard.append([each.received for each in listeners])
        assert (fan.you["private"], fan.you["prompts"]) == (None, {})
    assert heard[0] == heard[1] == heard[2]


async def test_only_a_watcher_with_a_device_of_their_own_names_a_possible_set():
    harness = Harness("traitors")
    host, *_ = await harness.seat(6)
    (sharer,) = await harness.share(host, 1)
    fan = await harness.join("Fan", watching=True)
    await harness.do(host, "start")
    await harness.move_on(host)
    assert sharer.you["hunches"] is None
    for who, suspects, reason in [
        (host, [1], "not_allowed"),
        (sharer, [1], "not_allowed"),
        *((fan, each, "bad_choice") for each in ([1, 2], [1, 1], [6], [-1])),
    ]:
        assert await harness.refused(who, "guess", match=1, mystery=1, suspects=suspects) == reason


async def test_a_players_move_waits_behind_one_of_a_crowd_at_most():
    harness, (host, *_), crowd = await watched("traitors", 4, 40)
    quick, before = harness.store.write, len(harness.store.writes)

    async def slow(write):
        await asyncio.sleep(0)
        await quick(write)

    harness.store.write = slow
    await asyncio.gather(
        *(guess(harness, fan, 1) for fan in crowd),
        *(harness.session.join(f"Late {number}", watching=True) for number in range(40)),
        harness.act(host, "ready"),
    )
    assert [b'"act"' in write.entry for write in harness.store.writes[before:]].index(True) == 1


async def test_a_crowd_cannot_push_the_tables_lines_out_of_the_chat_or_flood_it():
    harness, (host, *_), crowd = await watched("traitors", 4, 40)
    await harness.do(host, "chat", text="From the table")
    answers = [await harness.send(fan, "chat", text="Boo") for fan in crowd * 2]
    assert sum(each["type"] == "done" for each in answers) == 60
    for fan in crowd * 8:
        await harness.wait(1)
        await harness.do(fan, "chat", text="Boo")
    assert (len(harness.room.chat), harness.room.chat[0].text) == (300, "From the table")
