"""The English that any hidden-role table uses, as patterns and lists. A game adds its own roles."""

import re

from turncoat.core.seats import Seat

# Words that accuse whether they are said of a player or of what the player did.
SHADY = (
    "suspicious(?:ly)?|sketchy?|shady|fishy|dodgy|shifty|scummy|questionable|sneaky|manipulative"
    "|slippery|evasive|opportunistic|unnatural|rehearsed|calculated|coordinated|inconsistent"
    "|contradictory|unconvincing|dishonest|deceptive|untrustworthy|unreliable"
    "|red flag|bad look|alarming|concerning|worrying|incriminating|damning|doubtful"
)
_TRICK = (
    "hid|fram|trick|fool|mislead|deflect|deceiv|manipulat|sabotag|distract|divert|derail"
    "|buss|misquot|misread|overreact|overexplain|overdo|discredit|blend|gaslight|scapegoat|sow"
    "|bluff|fak|schem|plott|dodg|twist|backpedal+|backtrack"
)
# Things that only the other side does.
MISDEEDS = (
    rf"(?:{_TRICK})ing|(?:trying|tries|tried|wants?|attempting) (?:\w+ ){{0,2}}to (?:(?:{_TRICK})e?"
    "|sneak|rush|hurry|buy|throw|shift|cover|pin|cause|create|turn|divide|split|get (?:us|me)"
    "|confuse|(?:gain|take) control"
    "|(?:find|figure out|out)(?: out)?(?: who)? merlin|(?:look|seem|act|appear))"
    "|lying|lied|capping|fibbing|pretending|stalling|covering|up to something|playing (?:us|dumb)"
    r"|throwing (?:us|me|people) (?:off|under)|avoiding (?:\w+ )questions?|flip flop\w*"
    r"|trying (?:\w+ ){0,1}(?:too|so|very|really) hard|fishing for"
    r"|(?:cast|throw|plac|shift|pass|spread|sow|creat|caus|stirr|push)ing (?:\w+ ){0,2}"
    "(?:shade|blame|doubt|chaos|confusion|misinformation|lies|narrative)"
    "|(?:blaming|accusing|attacking) (?:pretty much |almost )?(?:everyone|everybody|people|others)"
    r"|(?:blam|accus|attack|target)\w+ \S+ (?:for no reason|out of nowhere|without \w+)"
    "|(?:defending|protecting|covering for|backing|vouching for) (?:each other|one another)"
    r"|teaming up|form(?:ing)? an? (?:team$|alliance)|exposed \w+self"
    r"|all over the place|not helping (?:\S+ ){1,2}case|turn\w* (?:against|on) me"
    "|pulling the strings"
    r"|(?:chang|switch|contradict)(?:ing|ed|es) (?:\S+ ){0,2}(?:subjects?|topic|story|\w+self"
    "|alliances?|sides)"
    r"|making (?:\w+ )up|talking (?:rubbish|nonsense)|want(?:s|ed) (?:\w+ ){1,2}to (?:lose|fail)"
    r"|outed \w+self"
    "|(?:too|awfully|suspiciously) (?:quiet|eager|defensive|smooth|quick to)|knows? more than"
    "|(?:working|in it) together|in cahoots|in on it|playing the long? (?:con|game)"
)
BAD = (
    f"{SHADY}|{MISDEEDS}|evils?|evilness|bad(?! (?:at|luck|idea)\\b)|mafias?|maf|mafioso"
    "|problematic"
    "|guilty|suspect|suspected|suspicions|scum|liars?|lier|lies|fake|impost[eo]rs?|killers?"
    "|murderers?|culprits?|villains?|snake|rat|spy|spies|wolf|wolves|werewolf|baddies?|morgana"
    "|assassin|mordred|oberon|minions?|saboteur|mastermind|problem|weird|odd|strange|full of it"
    "|dirty|dangerous|fraud|mole|mob|criminal|gangster|enemy|busted|caught|a team|partners"
    "|accomplice|corrupt|crooked|teamed|recruited|(?<=the )(?:other|second) one(?=$)"
    "|(?:worst|worse)(?=$| after| every| now)|(?:it|red|(?<=the )fail|(?<!\\d )off)(?=$)"
    "|(?<=the )one(?=$| (?:who|that) (?:did|lied|failed))"
)
GOOD = (
    r"good(?! (?:at|with|to(?! me)|points?|idea|choice|question|party|pick|look)\b)|innocent|inno"
    "|(?<!\\d be )honest|legit"
    "|clean|clear"
    "|cleared"
    "|safe(?:st)?|loyal|reliable|credible|believable|sincere|solid|trustworthy|trusted|truthful"
    "|genuine|upfront|straightforward|cleanest|real thing|on the same side as me"
    "|telling the truth|on our side|one of us"
    "|(?:fine|ok|okay|alright|all right|cool)(?=$| to me| for now)"
    "|consistent|proven|confirmed(?=$)|dependable|transparent"
    "|harmless|civilian|goodie|real deal|straight with|on the level|on "
    "(?:my|our|the good|the king 's) (?:side|team)"
    "|bystanders?|villagers?|townies?|town|merlin|percival|servants?"
)
# Words that can stand between a verb and what it says, and change nothing. None may be made of
# others, or a run of them would match in very many ways.
HEDGE = (
    r"(?!unlike|hardl|barel|false|wrong|suppos|alleged|previous|initial|original|necess)\w{2,}ly"
    r"|a|an|the|our|one of|so|very|pretty|quite|rather|super|hella|mad|\d\d+|%|percent|also|still"
    "|both|all|just|now|already|always|kind of|sort of|little|bit|lil|somewhat|more|most|even|too"
    "|lowkey|way|real|true|other|second|big|dirty|filthy|total|such|for sure|for me|to me|maybe"
    "|perhaps|indeed|being|acting|looking|sounding|playing|to be|like|on|almost|blind|well|again"
    "|do|does|two|same|extra|been|rly|yet|have|has|is|proper|simple|plain|normal|absolute|last|me"
    "|off|keeps?|kept|sure|lot|much|darn|damn|therefore|confirmed|obvious|regular|vanilla|remaining"
    "|getting|starting to|part of|among|here|then|confused|misguided|in(?= the)|fellow|actual"
    "|potential|as(?= \\w+ as )|original|hidden|close to|as close to|closest thing (?:we have )?to"
)
NOT = "not|no longer|never|no|unlikely|hardly|less"
IS = (
    "is|are|am|was|were|seems?|seemed|looks?|sounds?|acts?|acted|feels?|appears?|smells?|remains?"
    "|becomes?|has been|have been|being|be|gives?|keeps?|kept|turned out|comes across as"
    "|strikes me as|reads?(?: as)?|behaves?|comes off as|coming across as|turned(?= \\w+$)"
    "|comes? out|leans?|="
)
MAY = "must|has to|have to|has got to|might|may|could|can|should|would|got to"

TRUST = (
    "trust|trusts|trusting|believe(?: in)?|believing|vouch(?:ing)? for|support|side with"
    "|stand (?:by|with)"
    "|back|backing|standing by|clears|(?:trust|faith|confidence|belief) in|confident in|clear|buy"
    "|am with|trusted"
    "|(?:feel|feeling) good about|good (?:feeling|vibes?) (?:about|from|on)|confirm|speak for"
    "|endorse|rely on|count on|siding with|trust is with|(?:put|place) my trust on"
    "|lean(?:ing)? (?:good|town|innocent) on|(?<!least )(?:at ease|comfortable) with(?= \\S+(?:$"
    "| now))"
)
DOUBT = (
    "suspect(?: in)?|suspects|suspecting|suspected|(?<=have )doubted|doubt|doubting|distrust"
    "|mistrust|accuse"
    "|accusing|blame"
    "|(?:suspicious|doubtful|wary|sceptical|skeptical|suspect|worried|hesitant|nervous) "
    "(?:of|about|on|towards?)"
    "|(?:suspicions?|doubts?|allegations?|reservations|concerns)(?: is| are)?"
    " (?:of|on|about|against|regarding|towards?|:)|eyes? (?:is )?on"
    "|money is on|watching|onto|(?:lose|lost|losing) (?:trust|faith) in|going on with|off about"
    "|(?:suspicious|worried) (?:of|about) (?:is|are)|(?:guess|gut feeling|hunch) is|calling out"
    "|(?:bad|weird|strong) (?:feeling|vibes?) (?:about|from|on)|uneasy about|concerned about"
    "|bet (?:is )?on"
    "|(?:suspicions?|suspects?) (?:is|are)|question marks? over|not (?:sold|convinced) (?:on|by)"
    "|(?:problems?|issues?|concerns?|worry) (?:with|is)|worr(?:y|ies) about|(?:scared|afraid) of"
    "|(?:uncomfortable|uneasy) with|iffy (?:on|about)|side eyeing|(?<=am )looking at"
    "|lean(?:ing)? (?:evil|bad|mafia|scum) on|regret (?:trusting|approving)|second guess"
)
OUST = (
    "vote|voting|votes on|vote stays on|voted(?= @\\d+$)|boot|banishing|kill|eliminate|banish"
    "|lynch|kick|hang|eject|get rid of|judge|arrest|let us get"
    "|take out|execute|(?:us|all) go (?:for|after)"
)

# What a player has told the table.
STORY = (
    "story|stories|version|explanation|arguments?|logic|reasoning|report|excuse|claims?|words?"
    "|statements?|doubts?|allegations?|accusations?|defen[cs]e"
)
# Things of a player's that "her" or "your" can stand before.
CONDUCT = (
    f"{STORY}|behaviou?r|actions?|votes?|voting|choices?|reactions?|silence|moves?"
    "|intentions?|identity|role|answers?|sudden|decisions?"
    "|record|version|proposal|approval|play|tone"
)
# These say when or for whom something holds, and are left out.
ASIDES = (
    "in my (?:opinion|view|mind|eyes|book)|from my (?:perspective|point of view|viewpoint|pov)"
    "|at (?:this point|the moment|this stage(?: of the game)?)|right now|so far|as of now"
    "|to be (?:honest|fair)"
    "|as far as i (?:can (?:tell|see|check)|am concerned|know)|for what it is worth"
    "|on the other hand"
    "|if (?:i am (?:being )?honest|nothing else|it helps|you want my opinion|it were up to me)"
    "|if i (?:had|have) to (?:guess|choose|pick|say)|for a second|from my side"
    r"|if you ask me|not going to lie|of course|in fact|by far|^no(?= @\d| do not)"
)

# Someone else's view is being told.
REPORTS = (
    "say|says|said|saying|think|thinks|thought|thinking|believes|believed|believe|claims?|claimed"
    "|claiming|insists?|implying|implies|told|tells|reckons|suggests|suggested|stated|mentioned"
    "|indicated|argues?|accused|calls|called"
)
SUPPOSING = (
    "if|unless|suppose|supposing|assuming|imagine|whether|in case|either(?! way|$)|neither"
    "|let us say|according to|(?:last|previous) (?:game|time we)|i wish"
)

# Misspellings of these are put right.
KEY_WORDS = "think vote suspicious mafia innocent definitely trust lying believe suspect guilty"
# Common words that are never taken for a misspelt or shortened name.
ORDINARY = (
    "the and any are all also about again agree already always add ask but both been back bad best"
    " bet bit blame call can came case chat clue come could did day does done down else even ever"
    " evil end fail far feel fine first for from fun game get give good got guess had has have he"
    " her here him his how hard idea into its just keep kill kind know last less let lie lies like"
    " line lines little look lose lot made make man many may maybe mean might mine more most much"
    " must need never new next nice none nor not now odd off once one ones only our out over part"
    " party pass people per person pick play point put quest quit quite ran read real really red"
    " right role round same saw say see seem set she side some still sure take talk team tell than"
    " thank that them then there they thing think this those time too truth try two use very vote"
    " want was way well went were what when where which who whom why will win with won wrong yes"
    " yet you your because"
)
# These only look like pet names.
NO_NICKNAMES = "ally carry fully funny happy hurry messy petty pretty silly sorry worry"

# How many characters to look back over, so that a long line is not reread from each of its words.
REACH = 400

# A player is `@3` once a line has been tidied, and a list of players `@3@5`.
PLAYERS = r"(?:@\d+)+"
_SEAT = re.compile(r"@(\d+)")
WHO = rf"(?P<who>{PLAYERS})"
# A run of hedges is cut short, or a long one would be searched afresh from each of its words.
HEDGES = rf"(?:(?:{HEDGE}) ){{0,6}}"
# Hedges among which there may be a "not".
SOFT = rf"(?P<soft>(?:(?:{HEDGE}|{NOT}) ){{0,6}})"


def phrase(words: str) -> re.Pattern[str]:
    """A pattern that matches only whole words."""
    return re.compile(rf"(?<![^ ])(?:{words})(?![^ ])")


def seats_in(words: str) -> list[Seat]:
    return [Seat(int(seat)) for seat in _SEAT.findall(words)]
