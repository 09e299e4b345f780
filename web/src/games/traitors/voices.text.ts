/**
 * What bots say. The Traitor has the very same lines as the Faithful. Recaps are worded from these
 * lists, by position, so changing one changes what finished games appear to have said.
 */

import type { Lines } from "../../table/voices";
import type { Remark } from "./state.gen";

type Point = NonNullable<Remark["point"]>;

/** {0} is whom it is about, {1} a round's number, and {2} “this round” or “in round 2”. */
export const points: Record<Point, Lines> = {
  a_rumour: {
    blunt: [
      "{0} matched a rumour {2}. Explain that.",
      "That was no slip {2}, {0}.",
      "I saw what you did {2}, {0}.",
    ],
    courtly: [
      "How unlucky you were {2}, {0}.",
      "I hate to mention {0}’s tick {2}, but I shall.",
      "That rumour {2} suits {0} so well.",
    ],
    anxious: [
      "Sorry, {0}, but that rumour {2} is you.",
      "Did anyone else see what {0} did {2}?",
      "I keep thinking about {0}’s tick {2}.",
    ],
    bookish: [
      "{0} matched a rumour {2}. It is thin, but it is evidence.",
      "{0} has a tick {2}, which a Traitor would.",
      "What happened {2} counts against {0}.",
    ],
  },
  many_rumours: {
    blunt: [
      "More than one rumour in a mission, {0}? Come on.",
      "Look at that grid. It’s all {0}.",
      "One tick is luck, {0}. You’ve got more.",
    ],
    courtly: [
      "To match one rumour is a misfortune, {0}. You did not stop at one.",
      "Rumour does seem fond of {0} tonight.",
      "So many ticks, {0}. How industrious.",
    ],
    anxious: [
      "{0} has more than one tick. That’s bad, isn’t it?",
      "I don’t want it to be {0}, but look at those ticks.",
      "How did {0} match so much in one go?",
    ],
    bookish: [
      "{0} matched several rumours, and so has several chances of the real one.",
      "This mission’s grid points at {0} more than once.",
      "Whichever rumour is real, {0} is well placed to have done it.",
    ],
  },
  every_round: {
    blunt: ["Every round, {0}. Every single one.", "{0} hasn’t had one clean mission."],
    courtly: [
      "One admires {0}’s consistency: a rumour in every round.",
      "Has {0} yet had a mission without scandal?",
    ],
    anxious: [
      "{0} has matched something every round. Is nobody else worried?",
      "It’s {0} again! It’s been {0} every time!",
    ],
    bookish: [
      "{0} has matched in each round. Chance seldom manages that.",
      "Once is noise. {0} is a pattern.",
    ],
  },
  before_a_murder: {
    blunt: [
      "{0} matches in round {1}, and there’s a murder. Funny, that.",
      "Whoever struck in round {1} matched a rumour. Like {0}.",
    ],
    courtly: [
      "{0} slipped in round {1}, and that very night the knife came out.",
      "Where were you on night {1}, {0}? You had earned a murder.",
    ],
    anxious: [
      "The murderer matched something in round {1}. So did {0}!",
      "I haven’t slept since night {1}. {0} could have done it.",
    ],
    bookish: [
      "Round {1}’s murder needed a match, and {0} had one.",
      "{0} had the means in round {1}.",
    ],
  },
  before_every_murder: {
    blunt: [
      "{0} matched before every murder. I can count.",
      "Each time {0} slips, somebody gets stabbed.",
    ],
    courtly: [
      "Every murder has followed a little mishap of {0}’s.",
      "Not one alibi, {0}? For any of the murders?",
    ],
    anxious: [
      "Before every murder, {0} matched something. Every one!",
      "I checked all the murders. {0} fits them all.",
    ],
    bookish: [
      "{0} has an alibi for none of the murders.",
      "Cross off whoever missed before a murder. {0} stays.",
    ],
  },
  last_standing: {
    blunt: [
      "It’s not me, and the rest are cleared. It’s {0}.",
      "Everyone else has an alibi, {0}. Give up.",
    ],
    courtly: [
      "I know my own heart, and the others are cleared. That leaves you, {0}.",
      "We have run out of other suspects, dear {0}.",
    ],
    anxious: [
      "It’s me or {0}, and it isn’t me!",
      "All the rest have alibis. Oh, {0}, how could you?",
    ],
    bookish: [
      "The murders clear everyone but {0}, myself aside.",
      "I am Faithful. By elimination, then: {0}.",
    ],
  },
  silenced_an_accuser: {
    blunt: [
      "Vote for {0}, get a knife. Ask round {1}’s victim.",
      "Round {1}’s victim had just named {0}.",
    ],
    courtly: [
      "How sad that round {1}’s victim had just voted for {0}.",
      "It seemed unhealthy to vote for {0} in round {1}.",
    ],
    anxious: [
      "The one who named {0} in round {1} was attacked! I’m next.",
      "I’m scared to say {0}, after what happened in round {1}.",
    ],
    bookish: [
      "The victim of round {1} had voted for {0}. That is a motive.",
      "Who gained by round {1}’s murder? {0} did.",
    ],
  },
  hunch: {
    blunt: ["No proof. I just don’t trust {0}.", "{0} is too quiet."],
    courtly: ["Call it a whim, but I wonder about {0}.", "Nobody is as blameless as {0} looks."],
    anxious: [
      "I have a bad feeling about {0}. I have a lot of those.",
      "Maybe {0}? Someone has to be.",
    ],
    bookish: [
      "The evidence is weak. I will try {0}.",
      "Nothing rules out {0}, which will have to do.",
    ],
  },
  alibi: {
    blunt: [
      "Not {0}. No match in round {1}, and still a murder.",
      "Round {1} clears {0}. Move on.",
    ],
    courtly: [
      "In fairness, round {1} had a murder, and no tick for {0}.",
      "Round {1}’s murderer cannot have been {0}.",
    ],
    anxious: [
      "It can’t be {0}! Look at round {1}: no tick, and a murder.",
      "But round {1} proves it isn’t {0}!",
    ],
    bookish: [
      "Round {1}’s murder needed a match. That excludes {0}.",
      "It is impossible for it to be {0}. See round {1}.",
    ],
  },
  clean: {
    blunt: ["I matched nothing this round. Try again.", "Show me my tick. There isn’t one."],
    courtly: [
      "You will find my column quite spotless this round.",
      "I would confess, but I matched nothing.",
    ],
    anxious: ["But I didn’t match anything this time!", "Look at the grid! I’m not even on it!"],
    bookish: [
      "I matched no rumour this round. Do check.",
      "This round’s grid has no entry for me.",
    ],
  },
  quiet_night: {
    blunt: [
      "I matched in round {1} and nobody died. Some Traitor.",
      "If it’s me, why no murder in round {1}?",
    ],
    courtly: [
      "I matched in round {1}, and you all slept soundly.",
      "Were I the Traitor, night {1} would have been livelier.",
    ],
    anxious: [
      "I matched in round {1} and nothing happened! Doesn’t that count?",
      "Nobody was hurt in round {1}, and I had a tick then too!",
    ],
    bookish: [
      "I matched in round {1}, and no murder followed. That favours me.",
      "A Traitor with my round {1} might well have struck. Nobody did.",
    ],
  },
  was_the_victim: {
    blunt: ["I was the victim in round {1}. Think.", "You think I stabbed myself in round {1}?"],
    courtly: [
      "I was attacked in round {1}, and now I am insulted too.",
      "May I remind you who was the victim of round {1}?",
    ],
    anxious: ["They came for me in round {1}! Me!", "I’m the one who got attacked in round {1}!"],
    bookish: [
      "I was round {1}’s victim. Traitors seldom pick themselves.",
      "Consider who was attacked in round {1}.",
    ],
  },
};

export const lines = {
  denial: {
    blunt: ["Wrong. I’m Faithful.", "Waste your vote, then.", "It’s not me."],
    courtly: [
      "I am Faithful, and a little hurt.",
      "You will blush for this at the reveal.",
      "I shall not dignify that.",
    ],
    anxious: [
      "It isn’t me! I’m just bad at these!",
      "Why does everyone always think it’s me?",
      "I swear it was an accident.",
    ],
    bookish: [
      "The Faithful match rumours by chance, you know.",
      "That is a coincidence, and I am Faithful.",
      "Plausible, but false.",
    ],
  },
  // {0} is the mission's own excuse.
  excuse: {
    blunt: ["{0} Simple as that.", "Not my fault. {0}"],
    courtly: ["Allow me to explain. {0}", "{0} It could happen to anyone."],
    anxious: ["I can explain! {0}", "{0} Honestly!"],
    bookish: ["There is an innocent reading. {0}", "{0} That accounts for it."],
  },
  promise: {
    blunt: ["Faithful. We split it."],
    courtly: ["I shall write Faithful, of course."],
    anxious: ["I’ll write Faithful. You will too?"],
    bookish: ["Faithful is best for us both."],
  },
  waryPromise: {
    blunt: ["Faithful. But I remember last time."],
    courtly: ["Faithful, though you have burned us before."],
    anxious: ["Faithful. Please don’t do it again."],
    bookish: ["Faithful, in spite of your record."],
  },
} satisfies Record<string, Lines>;
