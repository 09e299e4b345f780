// Templar Intrigue at ten seats, as one would write it for boardgame.io.
// Its public part holds what Turncoat's does, and `playerView` strips the other seats' cards.
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");

const SEATS = 10;
const POINTS_TO_WIN = 3;
const DECK =
  "king benedictine benedictine archivist grandmaster knight knight knight traitor traitor";
const BACK = {
  king: "king",
  benedictine: "monk",
  archivist: "monk",
  grandmaster: "templar",
  knight: "templar",
  traitor: "templar",
};
const KINGS_SIDE = ["king", "benedictine", "traitor"];
const LEARNS = {
  archivist: "grandmaster",
  grandmaster: "archivist",
  knight: "grandmaster",
  traitor: "grandmaster",
};

const fresh = () => ({
  scores: Array(SEATS).fill(0),
  ready: [],
  hands: [],
  winners: [],
  players: {},
});
const seatsWith = (hand, back) => hand.backs.flatMap((each, seat) => (each === back ? [seat] : []));
const isSubject = (hand, seat) => hand.backs[seat] !== undefined && seat !== hand.king;
const awaited = (hand) => hand.inquisitions.find((each) => each.report === null);

function deal({ G, random }) {
  const roles = random.Shuffle(DECK.split(" "));
  G.ready = [];
  G.hands.push({
    king: roles.indexOf("king"),
    backs: roles.map((role) => BACK[role]),
    record: [],
    inquisitions: [],
    questions: [],
    testimony: "uncalled",
    sealed: [],
    verdict: null,
  });
  roles.forEach((role, seat) => {
    const night = LEARNS[role] ? { seat: roles.indexOf(LEARNS[role]), role: LEARNS[role] } : null;
    G.players[seat] = { role, night, seen: null, named: null };
  });
}

/** Anyone may move at any time, and only the server has the secrets to work a move out. */
function move(play, redact = false) {
  return {
    move: ({ G, events, playerID }, choice) =>
      play({ G, events, seat: Number(playerID), hand: G.hands.at(-1) }, choice),
    client: false,
    ignoreStaleStateID: true,
    redact,
  };
}

const ready = move(({ G, events, seat }) => {
  if (G.ready.includes(seat)) return INVALID_MOVE;
  G.ready.push(seat);
  if (G.ready.length < SEATS) return;
  G.ready = [];
  events.endPhase();
});

const claim = move(({ hand, seat }, { about, role }) => {
  if (!isSubject(hand, about) || BACK[role] !== hand.backs[about]) return INVALID_MOVE;
  const answers = ({ to, topic }) =>
    to === seat && (topic === role || (topic === "self" && about === seat));
  if (hand.questions.some(answers)) hand.questions = hand.questions.filter((q) => !answers(q));
  hand.record.push({ type: "claim", seat, about, role });
});

const stance = move(({ hand, seat }, { about, stance }) => {
  if (!isSubject(hand, about) || about === seat) return INVALID_MOVE;
  if (!["vouch", "doubt"].includes(stance)) return INVALID_MOVE;
  hand.record.push({ type: "stance", seat, about, stance });
});

const ask = move(({ hand, seat }, { to, topic }) => {
  if (!hand.backs[to] || to === seat) return INVALID_MOVE;
  if (!["self", "grandmaster", "archivist"].includes(topic)) return INVALID_MOVE;
  hand.questions.push({ to, topic, at: hand.record.length });
  hand.record.push({ type: "question", seat, to, topic });
});

const callTestimony = move(({ hand, seat }) => {
  if (seat !== hand.king || hand.testimony !== "uncalled") return INVALID_MOVE;
  hand.testimony = "open";
  hand.record.push({ type: "summons" });
});

const testify = move(({ G, hand, seat }, { named }) => {
  const reds = seatsWith(hand, "templar");
  if (hand.testimony !== "open" || hand.sealed.includes(seat)) return INVALID_MOVE;
  if (!reds.includes(seat) || !reds.includes(named) || named === seat) return INVALID_MOVE;
  G.players[seat].named = named;
  hand.sealed.push(seat);
  if (hand.sealed.length < reds.length) return;
  hand.testimony = "shown";
  const witnesses = reds.map((red) => ({ seat: red, named: G.players[red].named }));
  hand.record.push({ type: "testimony", witnesses });
}, true);

const order = move(({ G, hand, seat }, { inquisitor, target }) => {
  if (seat !== hand.king || awaited(hand) || hand.backs[inquisitor] !== "monk") return INVALID_MOVE;
  if (hand.inquisitions.some((each) => each.inquisitor === inquisitor)) return INVALID_MOVE;
  if (!isSubject(hand, target) || target === inquisitor) return INVALID_MOVE;
  hand.inquisitions.push({ inquisitor, target, report: null });
  hand.record.push({ type: "order", inquisitor, target });
  G.players[inquisitor].seen = { seat: target, role: G.players[target].role };
});

const report = move(({ hand, seat }, { role }) => {
  const pending = awaited(hand);
  if (pending?.inquisitor !== seat || BACK[role] !== hand.backs[pending.target])
    return INVALID_MOVE;
  pending.report = role;
  hand.record.push({ type: "report", inquisitor: seat, target: pending.target, role });
});

const judge = move(({ G, events, hand, seat }, { monk, templar }) => {
  if (seat !== hand.king || awaited(hand)) return INVALID_MOVE;
  if (hand.backs[monk] !== "monk" || hand.backs[templar] !== "templar") return INVALID_MOVE;
  const roles = hand.backs.map((_, each) => G.players[each].role);
  const found = roles[monk] === "archivist" && roles[templar] === "grandmaster";
  G.scores = G.scores.map((score, each) => score + (KINGS_SIDE.includes(roles[each]) === found));
  G.winners = G.scores.flatMap((score, each) => (score >= POINTS_TO_WIN ? [each] : []));
  hand.questions = [];
  hand.verdict = { monk, templar, roles, winner: found ? "king" : "templars", scores: G.scores };
  events.setPhase(G.winners.length ? "over" : "verdict");
});

// A rematch stays in the same match, which spares the peer the lobby's calls.
const byTheHost = move(({ G, events, seat }) => {
  if (seat !== 0) return INVALID_MOVE;
  Object.assign(G, fresh());
  events.endPhase();
});

const turn = { activePlayers: ActivePlayers.ALL };

exports.templar = {
  name: "templar",
  minPlayers: SEATS,
  maxPlayers: SEATS,
  setup: fresh,
  playerView: ({ G, playerID }) => ({ ...G, players: { [playerID]: G.players[playerID] } }),
  phases: {
    lobby: { start: true, turn, moves: { start: byTheHost }, next: "scene" },
    scene: { turn, moves: { ready }, next: "night" },
    night: { turn, onBegin: deal, moves: { ready }, next: "day" },
    day: {
      turn,
      moves: {
        claim,
        answer: claim,
        stance,
        ask,
        call_testimony: callTestimony,
        testify,
        order,
        report,
        judge,
      },
    },
    verdict: { turn, moves: { ready }, next: "night" },
    over: { turn, moves: { reopen: byTheHost }, next: "lobby" },
  },
};
