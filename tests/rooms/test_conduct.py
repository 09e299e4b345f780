"""Names, floods, muting and removal: no one player can spoil the table for the rest."""

import json

import pytest

from tests.games.traitors.test_rooms import run_to, started
from tests.rooms.test_party import by_day
from tests.support.harness import FakeDevice, Harness
from turncoat.core.refusal import Refusal
from turncoat.rooms.chat import CHAT_KEPT

JOINER = "\u034f"


@pytest.mark.parametrize("in_a_game", [False, True])
async def test_someone_removed_is_told_and_stays_out_until_the_host_lets_them_back(in_a_game):
    harness = Harness()
    host, pest = await harness.seat(2, players=7)
    if in_a_game:
        await harness.do(host, "start")
        await harness.move_on(host)
    secrets = pest.you["private"]
    await harness.do(host, "remove", member=pest.member)
    assert (pest.last["reason"], pest.last["farewell"]["cause"]) == ("removed", "removed")
    harness.restart()
    assert "has removed you" in str(harness.turned_away(pest))
    for watching in (False, True):
        with pytest.raises(Refusal, match="has removed you"):
            await harness.join(f"player b{JOINER}", watching)

    await harness.do(harness.connect(host), "lock", locked=True)
    (removed,) = host.table["removed"]
    await harness.do(host, "let_back", member=removed["id"])
    assert harness.connect(pest).you["seat"] is not None
    assert (pest.you["private"], pest.table["removed"]) == (secrets, [])
    assert await harness.refused(host, "let_back", member=removed["id"]) == "no_such_member"


async def test_someone_let_back_in_a_later_game_waits_for_a_seat_that_holds_no_secret():
    harness, (host, pest) = await by_day(2, 7)
    await harness.do(host, "remove", member=pest.member)
    await harness.do(host, "reopen", match=1)
    await harness.do(host, "start")
    await harness.move_on(host)
    await harness.do(host, "let_back", member=pest.member)
    assert (harness.connect(pest).you["seat"], pest.you["private"]) == (None, None)


async def test_a_removed_players_pass_stops_working_and_the_tables_own_screen_stays():
    harness, (host, pest) = await by_day(2, 7)
    theirs = json.loads(pest.received[0])["screen_pass"]
    own_tab, television = (
        harness.connect(FakeDevice(), screen_pass=theirs),
        harness.connect(FakeDevice()),
    )
    ours = television.last["screen_pass"]
    await harness.do(host, "remove", member=pest.member)
    assert (own_tab.closed, television.closed) == (True, False)
    assert harness.turned_away(FakeDevice(), screen_pass=theirs).reason == "removed"
    await harness.do(host, "lock", locked=True)
    for guess in (theirs, f"0{theirs[1:]}", "9" * 5000, "\u0661-0"):
        harness.turned_away(FakeDevice(), screen_pass=guess)
    for genuine in (ours, json.loads(host.received[0])["screen_pass"]):
        assert harness.connect(FakeDevice(), screen_pass=genuine).table["locked"]


async def test_a_player_changes_their_name_and_crest_in_the_lobby():
    harness = Harness()
    host, wren = await harness.seat(2, players=3)
    await harness.do(wren, "rename", name=" Wren ", crest=7)
    await harness.do(wren, "rename", name="WREN")
    assert [host.table["seats"][1][each] for each in ("name", "crest")] == ["WREN", 7]
    assert await harness.refused(host, "rename", name=f"Wren{JOINER}") == "name_taken"
    assert await harness.refused(host, "rename", name=JOINER) == "bad_name"
    assert await harness.refused(host, "rename", crest=7) == "crest_taken"
    assert await harness.refused(host, "rename", crest=110) == "malformed"

    bots_name = host.table["seats"][2]["name"]
    await harness.do(wren, "rename", name=bots_name + JOINER)
    assert host.table["seats"][2]["name"] != bots_name
    await harness.do(host, "add_bots", players=7)
    await harness.do(host, "start")
    assert await harness.refused(wren, "rename", name="Kit") == "in_play"


async def test_a_flood_is_slowed_and_never_pushes_out_what_others_said():
    harness = Harness()
    host, pest = await harness.seat(2)
    await harness.do(host, "chat", text="Mine")
    replies = [await harness.send(pest, "chat", text="Spam") for _ in range(300)]
    assert [reply.get("reason") for reply in replies] == [None] * 20 + ["too_many"] * 280
    await harness.do(pest, "chat", id=replies[0]["id"], text="Spam")
    await harness.do(host, "chat", text="Mine too")
    for _ in range(2 * CHAT_KEPT):
        await harness.wait(1)
        await harness.do(pest, "chat", text="Spam")
    kept = [line["text"] for line in harness.connect(FakeDevice()).chat]
    assert (len(kept), kept[:2]) == (CHAT_KEPT, ["Mine", "Mine too"])


async def test_the_host_can_mute_anyones_typing_and_their_moves_still_count():
    harness, (host, pest) = await started(2, 4)
    await harness.do(host, "mute", member=pest.member, muted=True)
    assert await harness.refused(host, "mute", member=2, muted=True) == "not_a_person"
    assert await harness.refused(pest, "chat", text="Boo") == "muted"
    assert await harness.refused(pest, "rename", name="Boo") == "muted"
    await run_to(harness, host, "vote")
    await harness.act(pest, "vote", target=0, dagger=False, reason="Boo")
    await run_to(harness, host, "banished")
    (vote,) = (vote for vote in host.public["rounds"][0]["votes"] if vote["seat"] == 1)
    assert (vote["target"], vote["reason"]) == (0, "")
    await harness.do(host, "mute", member=pest.member, muted=False)
    await harness.do(pest, "chat", text="Sorry")


async def test_the_log_holds_what_was_accepted_and_none_of_its_padding():
    harness, padding = Harness("traitors"), " " * 15_000
    host = await harness.join(f"Ada{padding}")
    await harness.do(host, "chat", text=f"hi{padding}")
    await harness.do(host, "rename", name=f"{padding}Kit")
    await harness.do(host, "add_bots", players=-(10**300))
    await harness.do(host, "stand")
    await harness.do(host, "sit", bot=10**300)
    await harness.do(host, "add_bots", players=4)
    await harness.do(host, "start")
    await run_to(harness, host, "vote")
    await harness.act(host, "vote", target=1, dagger=False, reason=f"So{padding[:100]}")
    logged = b"".join(write.entry for write in harness.store.writes[1:])
    assert b'"text":"hi"' in logged
    assert b'"reason":"So"' in logged
    assert b"  " not in logged
    assert b"0" * 100 not in logged
