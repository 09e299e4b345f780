import sqlite3
from contextlib import closing
from io import BytesIO

import pytest

from tests.rooms.test_club import FILE
from tests.support.sockets import SocketDevice, new_room
from turncoat.server.state import STATE
from turncoat.store.inspection import FILE_NAME


@pytest.fixture
def sql(tmp_path):
    def run(statement):
        with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None)) as database:
            return database.execute(statement).fetchall()

    return run


async def imported(web):
    response = await web.post("/api/clubs", data=b"\xef\xbb\xbf" + FILE)
    assert response.status == 201
    club = await response.json()

    async def post(rest="", token=club["token"], **action):
        answer = await web.post(
            f"/api/clubs/{club['link']}{rest}", json={"token": token, "action": action or None}
        )
        return answer.status, await answer.json()

    return club, post


async def test_a_club_is_imported_read_by_anyone_with_its_link_and_deleted_by_its_host(web, sql):
    club, post = await imported(web)
    _, page = await post(token="s" * 32)
    recap = f"/api/recaps/{page['games'][0]['link']}"
    assert (await web.get(recap)).status == 200
    assert [(await post(rest, "s" * 32))[0] for rest in ("/export", "/delete")] == [403, 403]
    assert (await post("/export"))[1]["name"] == page["name"]

    await post(type="arrive")
    host = await SocketDevice(club["token"]).connect(web, f"/api/rooms/{page['code']}")
    assert (await post("/delete"))[0] == 200
    assert "deleted" in (await host.until("goodbye"))["error"]
    assert [(await post())[0], (await web.get(recap)).status] == [404, 404]
    await web.app[STATE].rooms.close()
    assert [sql(f"SELECT * FROM {table}") for table in ("rooms", "log", "recaps")] == [[]] * 3


async def test_a_removed_name_is_in_no_table(web, sql):
    _, post = await imported(web)
    await post(type="arrive")
    assert (await post(type="remove_name", regular=2))[0] == 200
    kept = str([sql(f"SELECT * FROM {table}") for table in ("rooms", "log", "recaps")])
    assert ("Player C" in kept, "Player D" in kept) == (False, True)


async def test_a_club_outlasts_a_year_unused_and_a_plain_room_does_not(serve, sql):
    web = await serve(idle_seconds=0)
    await imported(web)
    await new_room(web)
    rooms, kept = web.app[STATE].rooms, []
    await rooms.sweep()
    for days in (366, 35):
        sql(f"UPDATE rooms SET saved_at = saved_at - {days} * 86400")
        await rooms.sweep()
        kept.append(sql("SELECT lasting FROM rooms"))
    assert kept == [[(1,)], []]


@pytest.mark.parametrize(
    ("file", "words"),
    [(FILE[:-9], "cut short"), (b" " * 50_000_001, "too large")],
    ids=["cut", "large"],
)
async def test_a_bad_file_changes_nothing(web, sql, file, words):
    response = await web.post("/api/clubs", data=BytesIO(file))
    assert words in (await response.json())["error"]
    assert sql("SELECT * FROM rooms") == sql("SELECT * FROM recaps") == []
