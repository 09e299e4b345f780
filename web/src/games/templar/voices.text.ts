/**
 * What bots say. A liar has the very same lines as an honest bot, and every wording of a point
 * asserts what `statements.py` judges it by. Recaps are worded from these lists, by position, so
 * changing one changes what finished games appear to have said.
 */

import type { Lines } from "../../table/voices";
import type { Argument } from "./state.gen";

/** Claims that come up in every hand. Any other is said plainly. */
export const claims = {
  // A red back names {0} as Grandmaster.
  sworn: {
    blunt: [
      "It’s {0}. That’s your Grandmaster.",
      "{0} is the Grandmaster. End of story.",
      "You want the Grandmaster? {0}.",
      "{0}. Grandmaster. Write it down.",
      "I’ve sat beside {0} for years. Grandmaster.",
      "No riddles from me: the Grandmaster is {0}.",
    ],
    courtly: [
      "It grieves me, sire, but {0} is the Grandmaster.",
      "I am your Traitor, sire, and I give you {0}.",
      "I knelt before {0} myself. There is your Grandmaster.",
      "Forgive me, {0}. Sire, that is the Grandmaster.",
      "The Grandmaster dines with us tonight, sire, in {0}’s chair.",
      "I can keep the secret no longer: it is {0}.",
    ],
    anxious: [
      "The Grandmaster is {0}. Please don’t say I told you.",
      "It’s {0}! Oh, I’ve said it now.",
      "{0} is the Grandmaster, and is looking right at me.",
      "Do I have to? All right. The Grandmaster is {0}.",
      "{0}. There. Will you protect me now?",
      "I’m so sorry, {0}. They asked who the Grandmaster is.",
    ],
    bookish: [
      "For the record: the Grandmaster is {0}.",
      "Write down {0}. I saw the oath taken.",
      "The Grandmaster is {0}. That is fact, not theory.",
      "You will find the Grandmaster filed under {0}.",
      "I have it first-hand that {0} leads the order.",
      "One name answers the question, and it is {0}.",
    ],
  },
  // {0} is the role that it says it holds.
  self: {
    blunt: ["I’m {0}. Next question.", "I’m {0}, and I’ll not say it twice."],
    courtly: ["I am {0}, and ever the King’s servant.", "I have the honour to be {0}."],
    anxious: ["Me? I’m only {0}!", "I’m {0}. Why, what have you heard?"],
    bookish: ["I am {0}, as you will see when the cards turn.", "I am {0}. You may quote me."],
  },
  // It thinks that {0} is {1}.
  guess: {
    blunt: ["{0} is {1}, I reckon.", "My money says {0} is {1}."],
    courtly: ["If I must say, {0} is {1}.", "I fear that {0} is {1}."],
    anxious: ["Is {0} {1}? I think so. Sorry.", "Don’t hold me to it, but {0} is {1}."],
    bookish: ["On the evidence, {0} is {1}.", "The likeliest reading is that {0} is {1}."],
  },
} satisfies Record<string, Lines>;

export const points: Record<Argument["point"], Lines> = {
  names_me: {
    blunt: [
      "{0} names me? Then {0} is no Traitor.",
      "Me, Grandmaster? {0} is covering for someone.",
    ],
    courtly: [
      "{0} flatters me, but I am no Grandmaster.",
      "I forgive {0}, who must lie to shield a master.",
    ],
    anxious: ["Me? {0} said me? That isn’t true!", "Why would {0} pick on me? I’m no Grandmaster!"],
    bookish: [
      "I know my own card, so I know that {0} is lying.",
      "{0} names me, which is false. Strike {0} from the Traitors.",
    ],
  },
  names_me_back: {
    blunt: ["I name {0}, so {0} names me. Original.", "Of course {0} says it’s me. I caught them."],
    courtly: [
      "{0} returns my accusation. What else can a Grandmaster do?",
      "It seems {0} and I cannot both keep our heads.",
    ],
    anxious: ["{0} only says it’s me because I know!", "It’s my word against {0}’s. I hate this."],
    bookish: [
      "{0} and I name each other. At least one of us is lying, and it is not I.",
      "Note that {0} names the very witness who names {0}.",
    ],
  },
  protest: {
    blunt: ["Wrong, {0}. I’m the King’s.", "Say that again, {0}, and bring proof."],
    courtly: ["You wound me, {0}. I serve the King.", "I shall put that down to nerves, {0}."],
    anxious: ["What did I do, {0}? I’m loyal!", "Please stop looking at me, {0}."],
    bookish: [
      "On what evidence, {0}? I have told only the truth.",
      "You are mistaken, {0}, and the cards will show it.",
    ],
  },
  other_monk: {
    blunt: [
      "Two Monks, and I’m loyal. So it’s {0}.",
      "Don’t trust {0}. I’m the only Benedictine here.",
    ],
    courtly: [
      "There are but two of us, sire. {0} is your Archivist.",
      "I have prayed beside {0} for years. To think: the Archivist.",
    ],
    anxious: [
      "If I’m the Benedictine, and I am, then {0} is the Archivist!",
      "It’s only me and {0}, and it isn’t me!",
    ],
    bookish: [
      "There are two Monks, and I know that I am loyal. So {0} is the Archivist.",
      "By subtraction, the Archivist is {0}.",
    ],
  },
  too_few_names: {
    blunt: ["Forget {0}. The Traitors would have said so.", "It’s not {0}. Count the names."],
    courtly: [
      "Spare {0}, sire: a true Grandmaster is named by every Traitor.",
      "Too few have named {0}. Look elsewhere, sire.",
    ],
    anxious: [
      "It can’t be {0}, can it? Not enough of them said so.",
      "I counted twice. Too few named {0}.",
    ],
    bookish: [
      "Every Traitor names the Grandmaster. That rules out {0}.",
      "{0} has too few accusers to be the Grandmaster.",
    ],
  },
  two_left: {
    blunt: ["It’s {0} or {1}. Send me.", "Only {0} or {1} can be the Grandmaster."],
    courtly: [
      "The Grandmaster is {0} or {1}, sire. I would gladly go and see.",
      "Your choice is narrowed to {0} and {1}, sire.",
    ],
    anxious: ["So it’s {0} or {1}? That’s nearly knowing.", "Oh dear. It has to be {0} or {1}."],
    bookish: [
      "The testimony admits two Grandmasters: {0} and {1}.",
      "Count the names, and only {0} and {1} remain.",
    ],
  },
  slander: {
    blunt: [
      "{0} saw my card and lied. There’s your Archivist.",
      "That’s not my card, {0}, and you know it.",
      "Rubbish. {0} is the Archivist.",
    ],
    courtly: [
      "{0} slanders me, sire. No Benedictine would.",
      "Thank you, {0}. Now I know the Archivist.",
      "That is not what {0} saw, sire, on my honour.",
    ],
    anxious: [
      "That’s not what my card says! {0} is lying!",
      "{0} looked right at it! Why would a Benedictine say that?",
      "No, no, no. {0} must be the Archivist.",
    ],
    bookish: [
      "I can read my own card. {0} has lied, and so is the Archivist.",
      "That report is false, and only one Monk has cause to lie: {0}.",
      "A correction: {0} did not see that.",
    ],
  },
  false_report: {
    blunt: ["{0} is lying about {1}. I know better.", "{1} is nothing of the kind. Watch {0}."],
    courtly: [
      "What {0} says of {1} cannot be, sire.",
      "Ask yourself why {0} would say such a thing of {1}.",
    ],
    anxious: [
      "But that’s wrong about {1}! Is {0} the Archivist?",
      "{0} can’t be right about {1}. Not with what I know.",
    ],
    bookish: [
      "{0}’s report on {1} contradicts what I know for certain.",
      "I know that to be false of {1}. So {0} is the Archivist.",
    ],
  },
  bears_me_out: {
    blunt: ["There. {0} says the same as me.", "Told you. Listen to {0}."],
    courtly: [
      "{0} bears me out, sire.",
      "You need not take my word alone, now that you have {0}’s.",
    ],
    anxious: ["Oh, thank you, {0}. You see? It’s true!", "{0} saw it too! I’m not making it up."],
    bookish: ["{0}’s report agrees with my account.", "That makes two sources: {0}, and me."],
  },
  true_witness: {
    blunt: ["{0} told the truth about {1}.", "{0} named {1}, and {0} was right."],
    courtly: [
      "{0} served you well in naming {1}, sire.",
      "I have seen it: {0} was right to name {1}.",
    ],
    anxious: [
      "{0} said it was {1}, and it really is!",
      "I didn’t believe {0} about {1}. I do now.",
    ],
    bookish: [
      "That confirms {0}’s word against {1}.",
      "{0} named {1} correctly, as a Traitor would.",
    ],
  },
  false_witness: {
    blunt: ["So {0} lied about {1}.", "{0} named {1}. Wrong. Not one of ours."],
    courtly: [
      "Then {0} bore false witness against {1}, sire.",
      "{0} owes {1} an apology, and you the truth.",
    ],
    anxious: [
      "But {0} swore it was {1}! That was a lie, then.",
      "I really looked. {0} was lying about {1}.",
    ],
    bookish: [
      "It follows that {0}, who named {1}, is no Traitor.",
      "{0}’s word against {1} is disproved.",
    ],
  },
  cleared: {
    blunt: ["So {0} is clean, whatever {1} is.", "Either way, {0} is no Archivist."],
    courtly: [
      "Whether {1} is true or false, sire, you may trust {0}.",
      "{0} is vouched for, sire: an order keeps only one Archivist.",
    ],
    anxious: [
      "Even if {1} is the Archivist, {0} can’t be too. Right?",
      "So {0} is safe. That’s one, at least.",
    ],
    bookish: [
      "If {1} is honest, {0} is loyal. If not, {0} is loyal all the same.",
      "There is one Archivist. On either reading of {1}, it is not {0}.",
    ],
  },
  if_honest: {
    blunt: ["If {0} is straight, the Grandmaster is {1}.", "Believe {0}, and it has to be {1}."],
    courtly: [
      "If you trust {0}, sire, then {1} is your Grandmaster.",
      "Grant that {0} is loyal, and only {1} remains.",
    ],
    anxious: [
      "Wait. If {0} is honest, doesn’t that leave {1}?",
      "So if {0} isn’t lying, the Grandmaster is {1}!",
    ],
    bookish: [
      "Suppose {0} honest. Then the Grandmaster can only be {1}.",
      "{0}’s report, if true, leaves {1} alone.",
    ],
  },
  one_of_you: {
    blunt: ["If {0} is honest, one of you two is lying: {1} or {2}."],
    courtly: ["If {0} is true, then {1} and {2} cannot both be."],
    anxious: ["If {0} is honest, then {1} or {2} isn’t. Oh, my head."],
    bookish: ["Any two of {0}, {1} and {2} could be loyal, but not all three."],
  },
  clash: {
    blunt: [
      "{0} and {1} can’t both be right. One’s the Archivist.",
      "One of you two is lying: {0} or {1}.",
    ],
    courtly: [
      "{0} and {1} disagree, sire. Your Archivist is one of them.",
      "You may believe {0} or {1}, sire, but not both.",
    ],
    anxious: [
      "That’s not what {1} said! So it’s them or {0}.",
      "{0} and {1} can’t both be Benedictines, can they?",
    ],
    bookish: [
      "The reports of {0} and {1} are incompatible.",
      "No deal lets both {0} and {1} be honest.",
    ],
  },
  only_archivist: {
    blunt: ["That settles it. {0} is the Archivist.", "No way round it: the Archivist is {0}."],
    courtly: [
      "The Archivist stands revealed, sire. It is {0}.",
      "Only {0} can be the Archivist now, sire.",
    ],
    anxious: [
      "Then the Archivist has to be {0}! Check it, someone.",
      "Oh. Oh no. The Archivist is {0}.",
    ],
    bookish: [
      "Every deal that fits has {0} as the Archivist.",
      "The Archivist is {0}, by elimination.",
    ],
  },
  only_grandmaster: {
    blunt: ["Whoever’s lying, the Grandmaster is {0}.", "That’s the Grandmaster found: {0}."],
    courtly: [
      "However you weigh us, sire, {0} is the Grandmaster.",
      "No doubt remains, sire. The Grandmaster is {0}.",
    ],
    anxious: [
      "It’s {0}! It has to be, whichever Monk is lying.",
      "Nobody but {0} can be the Grandmaster now.",
    ],
    bookish: [
      "On every reading of the reports, {0} is the Grandmaster.",
      "One Grandmaster fits the record, and it is {0}.",
    ],
  },
  proven: {
    blunt: ["Only {0} and {1} fit. I’ve heard enough.", "It’s {0} and {1}. Nothing else adds up."],
    courtly: [
      "You have made it easy for me, {0} and {1}.",
      "Unless a friend has lied to me, it is {0} and {1}.",
    ],
    anxious: [
      "I’ve checked three times. It can only be {0} and {1}.",
      "It must be {0} and {1}. Mustn’t it?",
    ],
    bookish: [
      "One pair is consistent with the record: {0} and {1}.",
      "{0} and {1}. The proof is left to the court.",
    ],
  },
  gamble: {
    blunt: [
      "More than one story fits. I’ll chance {0} and {1}.",
      "Enough talk. I don’t like {0} and {1}.",
      "Can’t prove it. {0} and {1}.",
    ],
    courtly: [
      "You have all lied beautifully. My choice falls on {0} and {1}.",
      "A King need not be certain. {0} and {1}, step forward.",
      "I have more than one tale, and I prefer that of {0} and {1}.",
    ],
    anxious: [
      "I can’t be sure. {0} and {1}? Oh, I hope so.",
      "It could be others, but I keep coming back to {0} and {1}.",
      "Nobody be cross. I think it’s {0} and {1}.",
    ],
    bookish: [
      "Several deals fit the record. I take one with {0} and {1}.",
      "Logic goes no further. I shall wager on {0} and {1}.",
      "{0} and {1} fit the evidence, though not they alone.",
    ],
  },
  betrayed: {
    blunt: ["One of my own has lied to me. Best guess: {0} and {1}."],
    courtly: ["Even my friends deceive me. Let it be {0} and {1}."],
    anxious: ["None of this adds up! Someone on my side got it wrong. {0} and {1}?"],
    bookish: ["No deal fits, so an ally has erred. {0} and {1} need the fewest errors."],
  },
};
