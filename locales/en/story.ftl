### The cards and the story of El Sendero del Norte.
### Where a message has several lines, each is one way to tell it, and a run picks one. Keep their number and order.

sendero-card-AH = A Handful of Piñón
sendero-card-2H = Cottonwood Shade
sendero-card-3H = Prickly Pears
sendero-card-4H = Ripe Watermelon
sendero-card-5H = Hidden Spring
sendero-card-6H = Shepherd’s Fire
sendero-card-7H = Bread from the Horno
sendero-card-8H = Hot Springs
sendero-card-9H = The Sangre de Cristo
sendero-card-10H = The Santuario
sendero-card-JH = Helpful Hermit
sendero-card-QH = The Curandera’s Balm
sendero-card-KH = Vision of the Patron Saint
sendero-card-AD = A Worn Coin
sendero-card-2D = Tin Lantern
sendero-card-3D = Silver Spur
sendero-card-4D = Raw Turquoise
sendero-card-5D = Gold in the Creek
sendero-card-6D = Lost Saddlebag
sendero-card-7D = Trader’s Wagon
sendero-card-8D = Vein of Gold
sendero-card-9D = Abandoned Mine
sendero-card-10D = Spanish Silver
sendero-card-JD = Hidden Cache
sendero-card-QD = La Calavera de Oro
sendero-card-KD = The Devil’s Bargain
sendero-card-AC = Cholla Spines
sendero-card-2C = Loose Scree
sendero-card-3C = Dust Devil
sendero-card-4C = Trapper’s Snare
sendero-card-5C = Rattlesnake
sendero-card-6C = Dry Waterhole
sendero-card-7C = Hailstorm
sendero-card-8C = Rockslide
sendero-card-9C = Lightning on the Ridge
sendero-card-10C = Blizzard in the Pass
sendero-card-JC = Flash Flood
sendero-card-QC = La Llorona’s Wail
sendero-card-KC = Skinwalker Trap
sendero-card-AS = Cursed Spirit
sendero-card-2S = Cursed Spirit
sendero-card-3S = Cursed Spirit
sendero-card-4S = Cursed Spirit
sendero-card-5S = Cursed Spirit
sendero-card-6S = Cursed Spirit
sendero-card-7S = Cursed Spirit
sendero-card-8S = Cursed Spirit
sendero-card-9S = Cursed Spirit
sendero-card-10S = Cursed Spirit
sendero-card-JS = El Chupacabra
sendero-card-QS = La Llorona
sendero-card-KS = The Skinwalker
sendero-card-X1 = Wild Magic
sendero-card-X2 = The Portal

## The story around the cards. A line of tale-farewell follows each tale-ended-by.

tale-trailhead =
    The last house falls behind you. Ahead are piñón smoke, thin air and the long blue wall of the Sangre de Cristo.
    You fill your canteen at the acequia and turn north. A neighbour watches you go, and crosses herself.
    Frost on the chamiso, a tortilla in your pocket. The trail starts where the road gives up.
    Your grandmother told you what walks in these mountains. You tie your boots and go to see.
    A rooster, a church bell, then only your own footsteps. The north is waiting.
tale-spirit-attack =
    You stand your ground and strike. It comes apart like smoke from a pinched wick.
    You tell it that it is dead, and make it listen. The air warms again.
    It is like hitting cold water. Then there is only the trail, and a smell of old rain.
    You draw a line in the dirt and hold it. With something like a sigh, the spirit lets go.
tale-spirit-flee =
    You run. It passes through you once, like winter, and falls behind.
    You get away through the chamiso, with a cold mark between your shoulders.
    It follows as far as running water, and takes its toll at every step.
tale-spirit-fatal-attack =
    The spirit comes apart, but its cold has reached your heart.
tale-spirit-fatal-flee =
    You turn to run, and it is on that side too.
tale-JS-attack =
    You meet its leap with your staff. It rakes your arm, shrieks, and is gone among the rocks.
    It is all wire and teeth, but you are heavier. The goats of this valley will sleep in peace.
tale-JS-flee =
    It rides your back as far as the fence, and drops off only when it has drunk.
    You outrun it at last. There are neat holes in your calf, and your head swims.
tale-JS-fatal-attack =
    It lies still at last. Then you see how deep it bit.
tale-JS-fatal-flee =
    It has run down faster things than you.
tale-QS-attack =
    You tear free of her hands and tell her that they are not here. She turns downstream, still calling.
    You hold your footing against the whole river. She sees your face at last, and lets you go.
tale-QS-flee =
    You claw your way up the bank, coughing river. The marks of her fingers stay on your wrist.
    You run until you cannot hear water. The weeping comes with you a long way.
tale-QS-fatal-attack =
    She lets you go, but the river does not.
tale-QS-fatal-flee =
    The bank is so near. Her arms close round you, gently.
tale-KS-attack =
    You strike at the place between the eyes. When the birds begin again you are bleeding, and the tracks lead away.
    You do not look down, and you do not give way. The eyes close. You will not speak of this.
tale-KS-flee =
    You run, and it runs beside you without effort. You find the wounds afterward.
    You do not look back. It lets you go, in its own time and at its own price.
tale-KS-fatal-attack =
    The eyes go out. The silence stays, and you sink into it.
tale-KS-fatal-flee =
    You run. The tracks are already ahead of you.
tale-bargain-won =
    His smile holds, but the grass round him blackens. He pays to the last coin.
    “Another time, then.” He leaves the gold, and a smell of struck matches.
    He looks at it for a long while. Then he tips his hat, carefully, over the horns, and pays.
tale-bargain-lost =
    He only shakes your hand. You feel years go out through your palm.
    “What a pity,” he says, and takes his winnings from somewhere under your ribs.
    He laughs, and the breath he laughs with is yours.
tale-bargain-fatal =
    He reaches for his winnings, and they are all that you had left.
tale-ended-by-AC = After all that you had borne, it was a cholla spine that stopped you.
tale-ended-by-2C = You fell on the loose scree, and had nothing left to get up with.
tale-ended-by-3C = The dust devil moved on across the llano. You did not.
tale-ended-by-4C = The trapper’s snare held.
tale-ended-by-5C = The rattlesnake’s venom was quicker than the walk to help.
tale-ended-by-6C = Thirst ended your journey beside the dry waterhole.
tale-ended-by-7C = The hailstorm beat you down on the open mesa.
tale-ended-by-8C = The rockslide closed the canyon, and your journey with it.
tale-ended-by-9C = Lightning found you on the ridge.
tale-ended-by-10C = The blizzard kept you in the pass until spring.
tale-ended-by-JC = The flash flood carried you off toward the Río Grande.
tale-ended-by-QC = La Llorona’s wail was more grief than your heart could hold.
tale-ended-by-KC = Your tracks go into the Skinwalker’s trap. None come out.
tale-ended-by-KD = You lost the Devil’s Bargain, and he collected.
tale-ended-by-spirit = A cursed spirit ended your journey, and walks a little less alone.
tale-ended-by-JS = El Chupacabra ended your journey among the rocks.
tale-ended-by-QS = La Llorona took you for her own, down where the river bends.
tale-ended-by-KS = You met the Skinwalker, and there your tracks end.
tale-farewell =
    Someone will set up a descanso here, and travellers will add a stone.
    The chamiso will bloom here in the fall.
    In the villages they will tell how far you got.
    The trail goes on north without you.
tale-victory-hale =
    The last ridge falls away, and there are lamps in the valley. You walk down under the stars, singing.
    The trail ends at a blue door and the smell of piñón smoke. Nobody inside will believe a word.
    You look back from the top of the pass. The whole Sendero lies under the stars, and you have walked it all.
tale-victory-battered =
    You come down the last slope on will alone. A dog barks, a door opens, and hands reach out to catch you.
    The mountains took nearly all you had. With what is left, you knock at the first lit house.
    You limp into the plaza under the stars. The Sangre de Cristo has let you go, this time.
tale-abandoned =
    You turn your back on the mountains. They can wait; they are good at it.
    You set a stone on the cairn and start for home. The wind takes care of your tracks.
    Not this time. Behind you, something that was waiting round the next bend lies down again.

## Meeting a card. Cards come in any order, so no line fixes the hour or promises that the traveller lives.
## Those of spades and the Devil’s Bargain stop just before the choice.

vignette-AH =
    You shake a low branch and piñón nuts patter into your hat. Your fingers smell of pitch for miles.
    A jay scolds you from the piñón, but it has left a few nuts in the cone.
    You crack piñones between your teeth as you walk. It is not a meal, but it is company.
vignette-2H =
    An old cottonwood leans over the acequia. You sit against it until your breath comes slow.
    You pull off your boots under the cottonwood. Its leaves make the sound of rain.
    The roots of a cottonwood have worn into the shape of a chair. Others have rested here before you.
vignette-3H =
    You roll a prickly pear in the sand to dull its spines. Inside it is cool and very red.
    The nopal is heavy with fruit. You eat until your hands are purple, and leave the rest to the birds.
    You peel a tuna on the point of your knife. It tastes of melon and rain.
vignette-4H =
    A vine has crept out under a fence and left a watermelon on your side. You break it on a stone.
    A farmer lifts a watermelon out of the acequia, where it has been cooling, and cuts you the heart.
    You knock on a watermelon and it answers, low and ripe. The juice runs to your elbows.
vignette-5H =
    A streak of moss leads you behind the rock. The water there is so cold that your teeth ring.
    Deer tracks gather at a crack in the cliff. You kneel among them and drink.
    You hear it before you see it: water, talking to itself under the willows. You fill everything you carry.
vignette-6H =
    A shepherd moves over to give you the side away from the smoke. There is coffee, and mutton with red chile.
    You follow the sheep bells to a cedar fire. The shepherd asks nothing, and fills your cup again.
    The shepherd has not heard a voice since shearing. You pay for your beans with news, and doze against the dog.
vignette-7H =
    A woman draws loaves from the horno on a long paddle. She looks at your boots and hands you the biggest.
    You smell the bread from the far side of the ridge. When you reach the house, a place is already set.
    You split wood for the horno and are paid in hot bread. You carry what is left inside your coat, for the warmth.
vignette-8H =
    Steam rises from a ring of stones by the river. You sink to the chin, and the miles let go of your legs.
    The pool smells of iron and is almost too hot to bear. Aches you had forgotten leave with the rest.
    You float in water warmed under the mountain. When you climb out, your cuts have closed.
vignette-9H =
    You top the rise and the whole range stands before you, snow on every shoulder. You forget that you were tired.
    The clouds lift and the peaks glow red from end to end. Now you know how they came by their name.
    Wind comes down from the Sangre de Cristo, smelling of snow and spruce. You breathe it to the bottom of your lungs.
vignette-10H =
    The adobe walls are as thick as you are tall. You sit among the candles until nothing hurts.
    Crutches hang along the santuario wall, left by people who walked home. You go out lighter than you came.
    Pilgrims make room for you on the bench. Someone washes your feet, and is gone before you can give thanks.
vignette-JH =
    An old man waves you into his cave. He gives you blue corn atole, and mends your boot while you drink.
    The hermit has been watching your dust since the river. The soup is ready, and so is his advice about the pass.
    The hermit owns a lantern, a blanket and a staff. He lends you the blanket and makes you keep the staff.
vignette-QH =
    The curandera reads your pulse and reaches for the oshá. Her hands find every hurt, even those you did not mention.
    Under rafters hung with yerba mansa, she warms a balm of piñón pitch. You rise as strong as the day you left home.
    She has delivered half the valley and nursed the rest. She binds your wounds, prays over you, and will take no pay.
vignette-KH =
    A figure in a pilgrim’s cloak walks beside you and leaves no tracks. Where his staff touches the ground, there is gold.
    The saint from your grandmother’s retablo stands on the trail, paint and all. He knows your name, and fills your hands.
    The sky opens like the doors of a tin nicho. When you can see again your wounds are gone, and your pack is heavy.
vignette-AD =
    A coin lies in the wheel rut, worn so smooth that the king has no face.
    You stop to shake a stone from your boot and find an old real in the dust.
    Ants have built their hill around a small coin. They do not seem to need it.
vignette-2D =
    A tin lantern hangs from a dead juniper. Someone punched a whole sky of stars into it.
    Something rattles in the chamiso: a lantern cut from a lard tin, and finely made.
    You rub the soot from a castaway lantern, and find tin rosettes under your thumb.
vignette-3D =
    A silver spur lies beside the trail. Its rowel still turns.
    Some rider was thrown here and limped home, and never came back for the spur.
    You follow a thin jingling to a fence post, where a spur hangs in the wind.
vignette-4D =
    The last rain cut the bank and left a stone the colour of the sky.
    You wet a dull pebble with your thumb, and it turns a deep green-blue.
    A badger has been digging. In the dirt it threw out lies a lump of turquoise.
vignette-5D =
    You rinse your plate in the creek, and a yellow thread stays in the bottom.
    Behind a boulder, where the current slows, the black sand is freckled with gold.
    You pan until your hands go numb. The last swirl leaves a nugget like a kernel of corn.
vignette-6D =
    A saddlebag lies under a juniper, stiff with weather. The mice ate the letters and left the coins.
    A stray burro lets you lift off the bag it has carried all year. It clinks. The burro does not look back.
    The brand on the saddlebag belongs to a ranch that is long gone. The silver inside is still good.
vignette-7D =
    A wagon sits on its axle, a long way short of Santa Fe. Under the rotten calico is the trader’s cash box.
    The oxen were cut loose and the load was left. You take the silver spoons and leave the piano.
    Torn canvas slaps against the wagon bows. A floorboard sounds different from the others.
vignette-8D =
    A slab has fallen from the cliff. Across the fresh stone runs a bright seam, as wide as your finger.
    You steady yourself on a ledge of white quartz, and it crumbles. It is stitched through with gold.
    You work at the vein until your knife is blunt. It goes on into the mountain, and you make yourself stop.
vignette-9D =
    Cold air breathes from the shaft. Just inside stands an ore cart, loaded, as if the bell had only now rung.
    The timbers groan over your head. You fill your pockets from the miners’ sorting table and back out softly.
    Something knocks, deep in the old workings. You take the ore by the door and do not knock back.
vignette-10D =
    The arroyo has uncovered a mule’s load of silver bars, each stamped with the crown of Spain.
    A cross is cut in the rock, just as the old story said. Beneath it the reales are stacked like tortillas.
    The garrison’s pay never reached the presidio. Here it is, black with age, and heavier than you hoped.
vignette-JD =
    A small blue flame stands on the ground and burns nothing. You dig there, as the old people advise, and strike a lid.
    In the wall of a fallen ranch house, an adobe sits loose. Behind it is a strongbox that outlasted its secret.
    The bandits hid it well and never agreed on where. You find it by sitting down on it.
vignette-QD =
    On a ledge sits a skull of solid gold, a goldsmith’s work with marigolds for eyes. It seems glad of the company.
    Men spent their lives hunting La Calavera de Oro. You were only looking for a place out of the wind.
    The golden skull is warm, and heavy as an anvil. You wrap it in your blanket so that it will stop smiling at you.
vignette-KD =
    A handsome stranger waits at the crossroads, with a coin and a die. Under his fine trousers, a hoof. “You choose,” he says.
    The fiddler stops playing and opens a sack of gold. “A small wager,” he says. Behind you, the trail is gone.
    A gentleman in black has laid a table in the road. His gloves are smoking. He asks if you prefer silver or bone.
vignette-AC =
    You barely brush the cholla. A piece of it comes along with you.
    A spine goes through the side of your boot and breaks off there.
    You pull a cholla joint from your sleeve. Now it is in your hand.
vignette-2C =
    The slope slides out from under you, and you go down it on your palms.
    A flat stone tips. Your ankle goes with it.
    Every step up the scree gives half of itself back. The shale opens your knee.
vignette-3C =
    A dust devil crosses the flat, changes its mind, and comes straight for you.
    The wind stands up and spins. It fills your eyes with grit and whips you with tumbleweed.
    The whirlwind takes your hat. You chase it through every thorn on the llano.
vignette-4C =
    A wire closes on your ankle and a sapling springs upright. It was meant for a coyote.
    The leaves lie a little too neatly. You notice this as the loop pulls tight.
    The trapper left this country years ago. His snare has gone on working without him.
vignette-5C =
    You reach for a handhold and the ledge buzzes. It is quicker than you are.
    The rattlesnake gives fair warning. Over the wind, you do not hear it.
    What you took for a coil of rope strikes just above your boot. Your leg begins to burn.
vignette-6C =
    You drank your last, counting on this waterhole. It is a dish of cracked mud.
    You dig where the water used to be, down to the shoulder. The sand is dry all the way.
    A steer got to the waterhole before you, by about a year. Your tongue is thick in your mouth.
vignette-7C =
    The cloud turns green. Hail the size of hens’ eggs catches you on the open mesa.
    You hear it coming over the llano like a herd. There is nothing to get under but your own arms.
    Hail strips the chamiso to sticks, and then it starts on you.
vignette-8C =
    A pebble bounces past, and then another. You look up as the canyon wall lets go.
    There is a crack like a rifle shot. A boulder takes the trail, and its little brothers take you.
    The ledge has held since before there were people. It gives way under you.
vignette-9C =
    Your hair lifts and your buckle hums. Then the ridge goes white.
    Lightning splits the pine beside you and comes through the ground for the rest. You taste iron.
    Above the last trees, you are the tallest thing on the mountain. The storm has noticed.
vignette-10C =
    Snow closes the pass ahead of you, and then behind. You can no longer feel your hands.
    You wade for hours through the white and come upon fresh tracks. They are your own.
    The wind drives snow through every seam of your coat. It begins to seem a good place to lie down.
vignette-JC =
    It has not rained here, but it has in the mountains. The arroyo comes round the bend, brown and full of trees.
    You smell wet earth and hear boulders knocking together. The water gets to the bank before you do.
    A tongue of foam slides over the dry sand. Behind it comes the whole storm, waist deep.
vignette-QC =
    A cry rises from the river: a mother calling her children. It goes through you like ice water, and your hands fall open.
    The weeping sounds far off, and you were taught what that means. You run until the pack tears from your back.
    She wails along the acequia, and every grief you ever put down comes back. You do not notice what slips into the water.
vignette-KC =
    You follow coyote tracks into a box canyon. Partway in, they become bare footprints. The way out is not where it was.
    You pass the same dead tree again, and again, until your legs fail. Each time there are more tracks over yours.
    The insects stop. All around you runs a ring of fresh tracks, and your strength drains into the silence.
vignette-AS =
    A pale flicker, no bigger than a candle flame, hangs over the trail. It will not let you by.
    Something small tugs at your sleeve and whispers your name, getting it slightly wrong.
    A wisp of cold light circles your ankles like a cat that means no good.
vignette-2S =
    A raven lands on a post and coughs like an old man. It casts no shadow.
    The same raven has been waiting at every bend. This time it opens its wings across the path.
    You can see the mesa through the raven. It looks you over, choosing where to start.
vignette-3S =
    A knot in the juniper opens, and it is an eye. Your head begins to ache.
    Something admires your good boots and your good health. You feel the mal de ojo settle on your neck.
    An eye hangs in the air above the trail, all that is left of some envious soul. It does not blink.
vignette-4S =
    The tecolote on the dead branch turns its head. It has the face of someone you owe.
    An owl calls, and the call has words in it. They are about you.
    An owl as big as a child drops onto the trail and walks toward you.
vignette-5S =
    Balls of fire come bounding over the llano, and the grass does not burn. They slow down when they see you.
    A fire rolls down the hill, crosses the trail, and rolls back up to block it.
    Green flames rise out of the arroyo and spread in a half circle, as wolves do.
vignette-6S =
    A black dog stands in the road, dragging a chain. Each time you look, it is larger.
    The growl comes up through the soles of your boots. The dog’s eyes are live coals.
    A dead man’s hound still guards a gate with no fence and no house. The trail goes through the gate.
vignette-7S =
    A hooded walker has kept ahead of you for a mile. Now it stops and turns, and the hood is empty.
    A shrouded shape asks you the way to a village that fell down long ago. It does not like your answer.
    The bulto waits at the fork, tall and grey. It wants someone to take over its walking.
vignette-8S =
    Hoofbeats, and no dust. The rider reins in across the trail, and the wind blows through both him and the horse.
    A dead vaquero is still gathering strays. He shakes out his loop and looks at you.
    The horse is all ribs and the rider all cloak. They come down the ridge at a gallop, without a sound.
vignette-9S =
    A rusted suit of armour climbs out of the arroyo, pouring sand. It is still looking for the cities of gold.
    A soldier of a forgotten expedition demands the password. There is only darkness under his helmet.
    He did things in this valley that no priest would forgive. He draws his sword, as he has on everyone since.
vignette-10S =
    The shadow of the mesa stands up. It has been gathering the lost for centuries, and it has room for you.
    Every curse ever spoken on this road has run together into a single shape. It stoops to see you better.
    Frost races over the stones. Something taller than the pines spreads its arms from ridge to ridge.
vignette-JS =
    The goats lie in the corral without a drop spilled. On the wall something spined lifts its head, still thirsty.
    You take it for a sick coyote until the spines rise along its back. El Chupacabra sniffs the air for your pulse.
    Grey, hairless and quick, it crosses the rocks like a lizard. It has had enough of goats.
vignette-QS =
    A woman in white stands in the ford, searching the water. She looks up, and takes you for her child.
    Her dress has never dried. “Have you seen them?” La Llorona asks, and the river rises round your knees.
    The weeping stops, which is worse. She is between you and the bank, holding out her arms.
vignette-KS =
    Something has kept pace with you beyond the junipers. When you stop, it takes another step. Then, the eyes.
    The tracks ahead are fresh, and they change as they go. The wind drops. You are being looked at.
    No bird, no insect, no sound of your own feet. Eyes shine from the brush, too high for a coyote.
vignette-X1 =
    The acequia runs uphill and the chamiso blooms blue. When it passes, your body and your pack are not as you left them.
    Stones rise and drift like cottonwood down. Something shuffles you like a deck, and keeps a share for its trouble.
    Sun and moon trade places, then trade back. You have someone else’s bruises, and a hole in your pocket.
vignette-X2 =
    A blue door stands in the open, with no house. You step through it whole and new, and with empty hands.
    Under the stone arch is another sky. It lets you pass, but nothing that you own.
    You walk through a doorway of light and come out on the same trail. Every wound has stayed behind, and so has your pack.
