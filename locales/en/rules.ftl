### The rules of both games, and the house rules.

rules-tab-summary = In short
rules-tab-details = Details
rules-tab-cards = Cards
rules-pick-suit = Pick a suit
rules-pick-card = Pick a card

## El Sendero del Norte

sendero-rules-aim = Walk a trail of **{ $cards } cards**, one at a time. Reach the end alive to win. Either way, your **Relics** are your score.
sendero-rules-start = You set out with **{ $vida } Vida**, your life, and **{ $fuerza } Fuerza**, your strength to fight.
sendero-rules-suits = { $hearts } Hearts heal you.
    { $diamonds } Diamonds bring Relics.
    { $clubs } Clubs hurt you.
    { $spades } Spades are enemies: attack or flee.
    { $jokers } Jokers reset your Vida and Fuerza, at a price in Relics.
sendero-rules-credit = -# The Northern Trail, a game by Ronald Roybal.
sendero-rules-fights = **Fights**
    One choice settles a fight. To attack, you spend 1 Fuerza for every { $hpPerFuerza } of the enemy’s HP, rounded up, and lose its DMG ÷ { $woundDivisor } in Vida, rounded down. To flee, you lose { $fleeFuerza } Fuerza and its whole DMG. You can always flee.
sendero-rules-bargain = **The Devil’s Bargain** (K♦️)
    Flip a coin or roll the die. Heads, or { $roll } and up, wins { $prize } Relics. Anything else costs { $price } Vida.
sendero-rules-limits = **Limits**
    Vida stops at { $maxVida } and Fuerza at { $maxFuerza }, and nothing goes below 0. At 0 Vida the run is lost, even on the last card.
sendero-rules-run = **Your run**
    You have one in each server, and it waits for you. `/sendero start` brings it back.
sendero-rules-crossroads-tab = Crossroads
crossroads-rules-fork = **The Crossroads**
    Two cards lie face up. Meet either, by the usual rules. The other waits, and a new card is turned up beside it. All { $cards } must be met in the end, so keep healing for when you are hurt, and meet danger while you can bear it.
crossroads-rules-daily = **The daily trail**
    `/sendero daily` is one try a day, on the same deck and with the same luck as everyone in the server. Survivors rank first, by Relics. Finish it, won or lost, to keep your streak.
crossroads-rules-practice = **Practice**
    `/sendero start` with `trail:crossroads` deals a fresh shuffle, for no leaderboard.
crossroads-rules-credit = -# The Crossroads is Viajero’s own variant of Ronald Roybal’s game.

## One Path Ends

onepath-rules-aim = Be the first to play all your cards. { $minSeats } to { $maxSeats } players get **{ $handSize } cards** each.
onepath-rules-turn = { $mayDraw ->
    [yes] **On your turn,** cover the Call Card, which is the top discard, with a card of its **suit** or its **number**, or with a wild **Abaddon**. Or draw a card. A **Dirge** has an effect, which your hand tells you.
   *[no] **On your turn,** cover the Call Card, which is the top discard, with a card of its **suit** or its **number**, or with a wild **Abaddon**. If you can play, you must. If you cannot, a card is drawn for you. A **Dirge** has an effect, which your hand tells you.
}
onepath-rules-scoring = **When someone empties their hand,** the cards that you still hold cost you their points, so shed the costly ones first. The **lowest total** wins the game.
onepath-rules-not-the-authors = These are Viajero’s own, and not the author’s.
onepath-rules-credit = A game by cocodragon.7916.
onepath-rules-our-deck = This deck is a reconstruction.
onepath-rules-other-deck = This table’s deck is { $name }, with { $cards } cards.
onepath-rules-setting = **Siren’s Landing**
    On this shore of Orr, in Guild Wars 2, five gods each have a Reliquary. Every suit is one of them, with the creatures that haunt it.
onepath-rules-dirges = **Dirges**
    You are a Siren, and the Chancel of Echoes answers your song.
onepath-rules-reverses-or-skips = Play changes direction. With two players, the other is skipped.
onepath-rules-our-costs = **What a card costs**
    A creature costs its number, but Balthazar’s cost double, and Lyssa’s cost the small number at the foot of the card, which your hand shows in brackets. A Dirge costs nothing, and an Abaddon { $abaddon }. An ally’s medal takes points off: bronze { $bronze }, silver { $silver }, gold { $gold }. A hand never scores below 0.
onepath-rules-other-costs = **What a card costs**
    This deck sets its own Penalty Points, which your hand and **Cards** show. Those below 0 take points off, but a hand never scores below 0.
onepath-rules-matching = **Matching**
    { $kindsMatch ->
        [yes] Dirges and allies have no number, and match by suit or, by a house rule, by kind.
       *[no] Dirges and allies have no number, and match by suit alone.
    } { $playDrawn ->
        [yes] By a house rule, a match that you had to draw is played at once.
       *[no] A drawn card waits for your next turn.
    } When the Draw Pile runs out, the discards are turned over to make a new one.
onepath-rules-clock = **The clock**
    A turn lasts { $quickSeconds } seconds, { $normalSeconds } seconds or { $slowHours } hours, by the table’s pace. Then the computer moves for you. After { $misses } misses it keeps your seat until you press **I’m back**. Alone against computers, you have no clock.
onepath-rules-copies = { $copies } in the deck

## House rules. Each “about” and “rule” may have 100 characters.

house-rules-title = House rules
preset-rulebook-about = The game as its author wrote it.
preset-brisk-about = Our house rules for shorter rounds: half as long for two players.
house-rules-hand-size = { $cards } cards each
house-rules-in-place-of = The rulebook deals { $cards }.
house-rule-playDrawn-name = Play what you draw
house-rule-playDrawn-rule = If you have no match and draw one, you play it at once.
house-rule-mayDraw-name = Draw by choice
house-rule-mayDraw-rule = You may draw a card instead of playing, which ends your turn.
house-rule-kindsMatch-name = Kinds match
house-rule-kindsMatch-rule = Any Dirge goes on any Dirge, and any ally on any ally.
house-rule-reverseSkips-name = Reverse skips
house-rule-reverseSkips-rule = With two players, the Dirge of Confusion skips the other.
house-rules-deck = Deck: { $name }
house-rules-our-deck = Standard deck
house-rules-withdrawn = As it was when this table picked it.
house-rules-menu-preset = Your own mix of rules
house-rules-menu-hand = Cards dealt
house-rules-menu-switches = Add house rules
house-rules-menu-deck = Deck
