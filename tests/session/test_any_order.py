"""Joins, leaves, time-outs, restarts, failed writes and commands, good and bad, in any order."""

import asyncio
import os
from contextlib import suppress

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.session.test_updates import plain
from tests.support.harness import FakeDevice, Harness
from turncoat.core.chance import Chance
from turncoat.core.refusal import Refusal
from turncoat.session import journal, tokens
from turncoat.session.timekeeper import HOST_AWAY_SECONDS
from turncoat.session.views import own_view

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
        self.runner, self.new_seed = asyncio.Runner(), tokens.new_seed
        tokens.new_seed = lambda: "seed"

    def run(self, work):
        """Anything that touches a live room needs the loop running."""

        async def inside():
            result = work()
            return await result if asyncio.iscoroutine(result) else result

        return self.runner.run(inside())

    @property
    def connected(self):
        return [
            device for device in self.harness.devices if device in self.harness.session._devices
        ]

    @initialize(game=st.sampled_from(["templar", "traitors"]), people=st.integers(1, 4), begun=FLAG)
    def gather(self, game, people, begun):
        self.harness = harness = Harness(game)
        devices = self.run(
            lambda: harness.seat(people, harness.catalog[game].game.info.min_players)
        )
        if begun or people > 1:
            self.run(lambda: harness.do(devices[0], "start"))

    def send(self, device, message):
        before, writes = self.harness.room, len(self.harness.store.writes)
        reply = self.run(lambda: self.harness.send(device, **message))
        assert reply.get("reason") != "server_error"
        if reply["type"] == "refused":
            assert (self.harness.room, len(self.harness.store.writes)) == (before, writes)
        return reply

    @rule(name=st.sampled_from(["Ada", "ada", "Player A", " ", "Zoë", "Kit"]), watching=FLAG)
    def join(self, name, watching):
        with suppress(Refusal):
            self.run(lambda: self.harness.join(name, watching))

    @rule(who=WHO)
    def drop_or_return(self, who):
        device = self.harness.devices[who % len(self.harness.devices)]
        session, there = self.harness.session, device in self.connected
        with suppress(Refusal):
            self.run(lambda: session.disconnect(device) if there else self.harness.connect(device))

    @precondition(lambda self: self.connected)
    @rule(who=WHO, message=COMMANDS, disk_full=st.integers(0, 9), again=FLAG)
    def give_a_command(self, who, message, disk_full, again):
        device = self.connected[who % len(self.connected)]
        self.harness.store.broken = disk_full == 9
        reply = self.send(device, message)
        self.harness.store.broken = False
        if again and reply["type"] == "done":
            once = self.harness.room
            self.send(device, message | {"id": reply["id"]})
            assert self.harness.room is once

    @precondition(lambda self: self.harness.room.match and not self.harness.room.match.over)
    @rule(key=WHO)
    def everyone_makes_a_move(self, key):
        for device in self.connected:
            if device.you["prompts"]:
                id = Chance(str(key)).pick(list(device.you["prompts"]))
                choice = (
                    self.harness.room.match.view(device.you["seat"]).prompts[id].sample(Chance(id))
                )
                move = {"match": self.harness.room.matches_begun, "prompt": id, "choice": choice}
                reason = self.send(device, {"type": "act", **move}).get("reason")
                assert reason in (None, "paused", "stood_in")

    @rule(seconds=st.sampled_from([1, 10, 40, 130]))
    def wait(self, seconds):
        self.run(lambda: self.harness.wait(seconds))

    @rule()
    def crash(self):
        devices = self.connected
        self.run(self.harness.restart)
        for device in devices:
            self.run(lambda device=device: self.harness.connect(device))

    @invariant()
    def what_is_shown_is_what_was_saved(self):
        room = self.harness.room
        assert journal.restore(self.harness.store.saved(), self.harness.catalog)[0] == room
        info = self.harness.catalog[room.game].game.info
        for device in self.connected:
            assert device.you == plain(own_view(room, info, device.member))
            assert room.members[device.member].key == tokens.hash_token(device.token)
            assert device.table == self.connected[0].table

    @invariant()
    def the_table_is_whole(self):
        room = self.harness.room
        assert len(set(room.seats)) == len(room.seated)
        assert len({member.crest for member in room.members.values()}) == len(room.members)
        assert room.host in [person.id for person in room.people] or not room.people
        assert not room.match or room.match.players == len(room.seats)

    def teardown(self):
        """Whatever has happened, one person left alone can end the game, unless it is another's."""
        try:
            if hasattr(self, "hall") and self.connected and self.harness.room.match:
                (last, *others), room = self.connected, self.harness.room
                if last.member != room.host and room.alone_with_bots(room.host):
                    return
                for device in others:
                    self.run(lambda device=device: self.harness.session.disconnect(device))
                self.run(lambda: self.harness.wait(HOST_AWAY_SECONDS))
                self.run(
                    lambda: self.harness.do(last, "reopen", match=self.harness.room.matches_begun)
                )
                screen = FakeDevice()
                self.run(
                    lambda: self.harness.connect(screen, screen_pass=self.harness.room.screen_pass)
                )
                assert screen.table["match"] is None
        finally:
            tokens.new_seed = self.new_seed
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
