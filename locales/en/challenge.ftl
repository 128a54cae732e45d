## Challenges

challenge-open = { $challenger } challenges { $rival } to **One Path Ends**, a game of cards.
challenge-terms = { $rounds } · expires { $time }
challenge-accept = Accept
challenge-decline = Decline
challenge-accepted = { $rival } accepted the challenge from { $challenger }.
challenge-declined = { $rival } declined the challenge from { $challenger }.
challenge-withdrawn = The challenge from { $challenger } to { $rival } was withdrawn.
challenge-expired = The challenge from { $challenger } to { $rival } has expired.
challenge-wait = Give them a little time. You can challenge them again { $time }, and they can challenge you whenever they like.
challenge-score = Running score: { $first } **{ $firstWins } – { $secondWins }** { $second }
refusal-challenge-bot = Bots are hopeless at holding cards. My own computers will play you: try `/onepath solo`.
refusal-challenge-self = You would see both hands! Challenge a friend, or try `/onepath solo`.
refusal-challenge-in-dm = Nobody else can see this chat. Challenge them where you both are.
refusal-challenge-open = There is already a challenge between you two, waiting for its answer.
refusal-challenge-not-yours = This is between two other people. You can make your own with `/onepath challenge`.
refusal-challenge-rival-gone = Your rival is no longer here. Start afresh with `/onepath challenge`.
refusal-challenger-busy = Your challenger is at another table for now. Accept when they have finished.

## Chats that the bot is not in

chat-freshness = Refreshed { $time } · stays live for 15 minutes
chat-no-clock = no clock
chat-needs-bot = That needs a server that I am in. An admin can [add me to one](<{ $link }>).
chat-unseen = Discord made that private, so nobody else can see it. You may lack **Use External Apps** here, or slowmode or AutoMod stepped in. Try a DM or a group.
