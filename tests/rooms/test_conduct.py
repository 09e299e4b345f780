"""Names, floods, muting and removal: no one player can spoil the table for the rest."""

import json

import pytest

from tests.rooms.test_party import by_day
from tests.support.live import Ear, Hall
from tests.traitors.test_rooms import run_to, started
from turncoat.core.refusal import Refusal
from turncoat.rooms.chat import CHAT_KEPT

JOINER = "\u034f"


@pytest.mark.parametrize("in_a_game", [False, True])
async def test_someone_removed_is_told_and_stays_out_until_the_host_lets_them_back(in_a_game):
    hall = Hall()
    host, pest = await hall.seat(2, players=7)
    if in_a_game:
        await hall.do(host, "start")
        await hall.move_on(host)
    secrets = pest.you["private"]
    await hall.do(host, "remove", member=pest.member)
    assert (pest.last["reason"], pest.last["farewell"]["cause"]) == ("removed", "removed")
    hall.restart()
    assert "has removed you" in str(hall.turned_away(pest))
    for watching in (False, True):
        with pytest.raises(Refusal, match="has removed you"):
            await hall.join(f"player b{JOINER}", watching)

    await hall.do(hall.connect(host), "lock", locked=True)
    (removed,) = host.table["removed"]
    await hall.do(host, "let_back", member=removed["id"])
    assert hall.connect(pest).you["seat"] is not None
    assert (pest.you["private"], pest.table["removed"]) == (secrets, [])
    assert await hall.refused(host, "let_back", member=removed["id"]) == "no_such_member"


async def test_someone_let_back_in_a_later_game_waits_for_a_seat_that_holds_no_secret():
    hall, (host, pest) = await by_day(2, 7)
    await hall.do(host, "remove", member=pest.member)
    await hall.do(host, "reopen", match=1)
    await hall.do(host, "start")
    await hall.move_on(host)
    await hall.do(host, "let_back", member=pest.member)
    assert (hall.connect(pest).you["seat"], pest.you["private"]) == (None, None)


async def test_a_removed_players_pass_stops_working_and_the_tables_own_screen_stays():
    hall, (host, pest) = await by_day(2, 7)
    theirs = json.loads(pest.heard[0])["screen_pass"]
    own_tab, television = hall.connect(Ear(), screen_pass=theirs), hall.connect(Ear())
    ours = television.last["screen_pass"]
    await hall.do(host, "remove", member=pest.member)
    assert (own_tab.closed, television.closed) == (True, False)
    assert hall.turned_away(Ear(), screen_pass=theirs).reason == "removed"
    await hall.do(host, "lock", locked=True)
    for guess in (theirs, f"0{theirs[1:]}", "9" * 5000, "\u0661-0"):
        hall.turned_away(Ear(), screen_pass=guess)
    for genuine in (ours, json.loads(host.heard[0])["screen_pass"]):
        assert hall.connect(Ear(), screen_pass=genuine).table["locked"]


async def test_a_player_changes_their_name_and_crest_in_the_lobby():
    hall = Hall()
    host, wren = await hall.seat(2, players=3)
    await hall.do(wren, "rename", name=" Wren ", crest=7)
    await hall.do(wren, "rename", name="WREN")
    assert [host.table["seats"][1][each] for each in ("name", "crest")] == ["WREN", 7]
    assert await hall.refused(host, "rename", name=f"Wren{JOINER}") == "name_taken"
    assert await hall.refused(host, "rename", name=JOINER) == "bad_name"
    assert await hall.refused(host, "rename", crest=7) == "crest_taken"
    assert await hall.refused(host, "rename", crest=110) == "malformed"

    bots_name = host.table["seats"][2]["name"]
    await hall.do(wren, "rename", name=bots_name + JOINER)
    assert host.table["seats"][2]["name"] != bots_name
    await hall.do(host, "add_bots", players=7)
    await hall.do(host, "start")
    assert await hall.refused(wren, "rename", name="Kit") == "in_play"


async def test_a_flood_is_slowed_and_never_pushes_out_what_others_said():
    hall = Hall()
    host, pest = await hall.seat(2)
    await hall.do(host, "chat", text="Mine")
    replies = [await hall.send(pest, "chat", text="Spam") for _ in range(300)]
    assert [reply.get("reason") for reply in replies] == [None] * 20 + ["too_many"] * 280
    await hall.do(pest, "chat", id=replies[0]["id"], text="Spam")
    await hall.do(host, "chat", text="Mine too")
    for _ in range(2 * CHAT_KEPT):
        await hall.wait(1)
        await hall.do(pest, "chat", text="Spam")
    kept = [line["text"] for line in hall.connect(Ear()).chat]
    assert (len(kept), kept[:2]) == (CHAT_KEPT, ["Mine", "Mine too"])


async def test_the_host_can_mute_anyones_typing_and_their_moves_still_count():
    hall, (host, pest) = await started(2, 4)
    await hall.do(host, "mute", member=pest.member, muted=True)
    assert await hall.refused(host, "mute", member=2, muted=True) == "not_a_person"
    assert await hall.refused(pest, "chat", text="Boo") == "muted"
    assert await hall.refused(pest, "rename", name="Boo") == "muted"
    await run_to(hall, host, "vote")
    await hall.act(pest, "vote", target=0, dagger=False, reason="Boo")
    await run_to(hall, host, "banished")
    (vote,) = (vote for vote in host.public["rounds"][0]["votes"] if vote["seat"] == 1)
    assert (vote["target"], vote["reason"]) == (0, "")
    await hall.do(host, "mute", member=pest.member, muted=False)
    await hall.do(pest, "chat", text="Sorry")


async def test_the_log_holds_what_was_accepted_and_none_of_its_padding():
    hall, padding = Hall("traitors"), " " * 15_000
    host = await hall.join(f"Ada{padding}")
    await hall.do(host, "chat", text=f"hi{padding}")
    await hall.do(host, "rename", name=f"{padding}Kit")
    await hall.do(host, "add_bots", players=-(10**300))
    await hall.do(host, "stand")
    await hall.do(host, "sit", bot=10**300)
    await hall.do(host, "add_bots", players=4)
    await hall.do(host, "start")
    await run_to(hall, host, "vote")
    await hall.act(host, "vote", target=1, dagger=False, reason=f"So{padding[:100]}")
    logged = b"".join(write.entry for write in hall.store.writes[1:])
    assert b'"text":"hi"' in logged
    assert b'"reason":"So"' in logged
    assert b"  " not in logged
    assert b"0" * 100 not in logged
