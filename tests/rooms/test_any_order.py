"""Joins, leaves, time-outs, restarts, failed writes and commands, good and bad, in any order."""

import asyncio
import os
from contextlib import suppress

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.rooms.test_updates import plain
from tests.support.live import Ear, Hall
from turncoat.core.chance import Chance
from turncoat.core.refusal import Refusal
from turncoat.rooms.timekeeper import HOST_PATIENCE
from turncoat.rooms.views import own_view
from turncoat.server import live_room
from turncoat.store import journal

WHO, SMALL, FLAG = st.integers(0, 99), st.integers(-1, 11), st.booleans()
JUNK = st.dictionaries(st.sampled_from(["target", "role", "about"]), SMALL | st.none(), max_size=2)


def command(type, **fields):
    return st.fixed_dictionaries({"type": st.just(type), **fields})


COMMANDS = st.one_of(
    *map(command, ("start", "stand", "leave", "come_back")),
    command("chat", text=st.text(max_size=3)),
    command("sit", bot=SMALL | st.none()),
    command("add_bots", players=SMALL),
    command("remove", member=SMALL),
    command("hand_over", member=SMALL),
    command("move_seat", member=SMALL, to=SMALL),
    command("let_back", member=SMALL),
    command("mute", member=SMALL, muted=FLAG),
    command("rename", name=st.sampled_from(["Ada", "Kit", None]), crest=SMALL | st.none()),
    command("lock", locked=FLAG),
    command("pause", paused=FLAG),
    command("choose_game", game=st.sampled_from(["templar", "traitors", "chess"])),
    command("set_rules", rules=st.sampled_from([{"style": "parlour"}, {"testimony": "off"}])),
    command("set_controls", timers=st.sampled_from(["usual", "long"]), mute_watchers=FLAG),
    command("propose", kind=st.sampled_from(["stand_in", "new_phone", "new_host"]), about=SMALL),
    command("vote", motion=st.integers(1, 3), agree=FLAG),
    command("reopen", match=st.integers(1, 2)),
    command("act", match=st.integers(0, 2), prompt=st.text("1.ready", max_size=8), choice=JUNK),
)


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.runner, self.new_seed = asyncio.Runner(), live_room.new_seed
        live_room.new_seed = lambda: "seed"

    def run(self, work):
        """Anything that touches a live room needs the loop running."""

        async def inside():
            result = work()
            return await result if asyncio.iscoroutine(result) else result

        return self.runner.run(inside())

    @property
    def connected(self):
        return [ear for ear in self.hall.ears if ear in self.hall.live._audience]

    @initialize(game=st.sampled_from(["templar", "traitors"]), people=st.integers(1, 4), begun=FLAG)
    def gather(self, game, people, begun):
        self.hall = hall = Hall(game)
        ears = self.run(lambda: hall.seat(people, hall.shelf[game].game.info.min_players))
        if begun or people > 1:
            self.run(lambda: hall.do(ears[0], "start"))

    def send(self, ear, message):
        before, writes = self.hall.room, len(self.hall.store.writes)
        reply = self.run(lambda: self.hall.send(ear, **message))
        assert reply.get("reason") != "server_error"
        if reply["type"] == "refused":
            assert (self.hall.room, len(self.hall.store.writes)) == (before, writes)
        return reply

    @rule(name=st.sampled_from(["Ada", "ada", "Player A", " ", "Zoë", "Kit"]), watching=FLAG)
    def join(self, name, watching):
        with suppress(Refusal):
            self.run(lambda: self.hall.join(name, watching))

    @rule(who=WHO)
    def drop_or_return(self, who):
        ear = self.hall.ears[who % len(self.hall.ears)]
        live, there = self.hall.live, ear in self.connected
        with suppress(Refusal):
            self.run(lambda: live.disconnect(ear) if there else self.hall.connect(ear))

    @precondition(lambda self: self.connected)
    @rule(who=WHO, message=COMMANDS, disk_full=st.integers(0, 9), again=FLAG)
    def give_a_command(self, who, message, disk_full, again):
        ear = self.connected[who % len(self.connected)]
        self.hall.store.broken = disk_full == 9
        reply = self.send(ear, message)
        self.hall.store.broken = False
        if again and reply["type"] == "done":
            once = self.hall.room
            self.send(ear, message | {"id": reply["id"]})
            assert self.hall.room is once

    @precondition(lambda self: self.hall.room.match and not self.hall.room.match.over)
    @rule(key=WHO)
    def everyone_makes_a_move(self, key):
        for ear in self.connected:
            if ear.you["prompts"]:
                id = Chance(str(key)).pick(list(ear.you["prompts"]))
                choice = self.hall.room.match.view(ear.you["seat"]).prompts[id].sample(Chance(id))
                move = {"match": self.hall.room.matches_begun, "prompt": id, "choice": choice}
                reason = self.send(ear, {"type": "act", **move}).get("reason")
                assert reason in (None, "paused", "stood_in")

    @rule(seconds=st.sampled_from([1, 10, 40, 130]))
    def wait(self, seconds):
        self.run(lambda: self.hall.wait(seconds))

    @rule()
    def crash(self):
        ears = self.connected
        self.run(self.hall.restart)
        for ear in ears:
            self.run(lambda ear=ear: self.hall.connect(ear))

    @invariant()
    def what_is_shown_is_what_was_saved(self):
        room = self.hall.room
        assert journal.restore(self.hall.store.saved(), self.hall.shelf)[0] == room
        info = self.hall.shelf[room.game].game.info
        for ear in self.connected:
            assert ear.you == plain(own_view(room, info, ear.member))
            assert room.members[ear.member].key == live_room._key(ear.token)
            assert ear.table == self.connected[0].table

    @invariant()
    def the_table_is_whole(self):
        room = self.hall.room
        assert len(set(room.seats)) == len(room.seated)
        assert len({member.crest for member in room.members.values()}) == len(room.members)
        assert room.host in [person.id for person in room.people] or not room.people
        assert not room.match or room.match.players == len(room.seats)

    def teardown(self):
        """Whatever has happened, one person left alone can end the game, unless it is another's."""
        try:
            if hasattr(self, "hall") and self.connected and self.hall.room.match:
                (last, *others), room = self.connected, self.hall.room
                if last.member != room.host and room.alone_with_bots(room.host):
                    return
                for ear in others:
                    self.run(lambda ear=ear: self.hall.live.disconnect(ear))
                self.run(lambda: self.hall.wait(HOST_PATIENCE))
                self.run(lambda: self.hall.do(last, "reopen", match=self.hall.room.matches_begun))
                screen = Ear()
                self.run(lambda: self.hall.connect(screen, screen_pass=self.hall.room.screen_pass))
                assert screen.table["match"] is None
        finally:
            live_room.new_seed = self.new_seed
            self.runner.close()


TestEvening = Evening.TestCase
TestEvening.settings = settings(
    max_examples=int(os.environ.get("EVENINGS", "40")),
    stateful_step_count=50,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
