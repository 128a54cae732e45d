### /onepath deck

deck-standing-ours = One Path Ends · Viajero’s reconstruction
deck-standing-operator = One Path Ends · from the bot’s operator
deck-standing-server = One Path Ends · this server’s deck
deck-standing-draft = Preview · not added yet
deck-summary = **{ $cards } cards**, for up to { $seats } players
deck-counts = Creatures { $creatures } · Bosses { $bosses } · Dirges { $dirges } · Allies { $allies } · Abaddons { $abaddons }
deck-list = This server’s decks ({ $count } of { $most }): { $names }
deck-how = { $isManager ->
    [yes] To add a deck, edit the **Template** and send it with `/onepath deck`.
   *[no] To make a deck, edit the **Template** and give it to someone with Manage Server.
}
deck-menu-more = More decks
deck-template = Template
deck-template-help = Edit this in any spreadsheet, with a row for each card, and save it as .xlsx. The file’s name becomes the deck’s. Someone with Manage Server then sends it as the `file` of `/onepath deck`.
deck-add = Add
deck-replace = Replace the old one
deck-remove = Remove
deck-back = Back
deck-reading = Reading the deck, and playing some rounds with it…
deck-round = A round takes about:
deck-round-length = { $moves } moves, or { $minutes } min, for { $players } players
deck-endless = Some trial rounds never ended. More Abaddons, or more numbers shared between suits, would help.
deck-notes = Worth a look:
deck-more-remarks = And { $more } more.
deck-faults = { $faults ->
    [one] **{ $file }** has a fault:
   *[other] **{ $file }** has { $faults } faults:
}
deck-faults-help = Nothing was changed. `/onepath deck` with no file has a **Template** to start from.
deck-added = ✅ Added. A host picks it under **More** in the lobby, and `/viajero settings` can make it the default.
deck-remove-question = Remove **{ $name }** from this server? Games in play keep their cards.
deck-removed = **{ $name }** was removed.
refusal-deck-needs-manager = Only someone with **Manage Server** can add a deck, so pass your file on to them.
refusal-deck-gone = That deck is no longer here. `/onepath deck` shows those that are.
refusal-deck-not-fetched = That file could not be fetched and read just now. Send it again in a moment.
refusal-five-decks = This server has five decks, which is the most. Remove one with `/onepath deck`, and then press **Add** again.
refusal-busy-making-files = That file could not be made just now. Try again in a minute.

## A file to print

print-button = Print
print-making = Making the file…
print-paper-a4 = A4
print-paper-letter = US Letter
print-low-ink = Low ink
print-full-colour = Full colour
print-deck-help = Cards, rules and a score sheet, on { $paper }. Print at 100%, on both sides, turning on the long edge.
print-trail-help = One page of { $paper }, to play with an ordinary pack and a few coins.
