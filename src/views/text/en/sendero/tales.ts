/** The story around the vignettes. Where there is a list, a run's seed picks one line of it. */
export const TALES = {
  trailhead: [
    'The last house falls behind you. Ahead are piñón smoke, thin air and the long blue wall of the Sangre de Cristo.',
    'You fill your canteen at the acequia and turn north. A neighbour watches you go, and crosses herself.',
    'Frost on the chamiso, a tortilla in your pocket. The trail starts where the road gives up.',
    'Your grandmother told you what walks in these mountains. You tie your boots and go to see.',
    'A rooster, a church bell, then only your own footsteps. The north is waiting.',
  ],
  spirit: {
    attack: [
      'You stand your ground and strike. It comes apart like smoke from a pinched wick.',
      'You tell it that it is dead, and make it listen. The air warms again.',
      'It is like hitting cold water. Then there is only the trail, and a smell of old rain.',
      'You draw a line in the dirt and hold it. With something like a sigh, the spirit lets go.',
    ],
    flee: [
      'You run. It passes through you once, like winter, and falls behind.',
      'You get away through the chamiso, with a cold mark between your shoulders.',
      'It follows as far as running water, and takes its toll at every step.',
    ],
    fatalAttack: ['The spirit comes apart, but its cold has reached your heart.'],
    fatalFlight: ['You turn to run, and it is on that side too.'],
  },
  JS: {
    attack: [
      'You meet its leap with your staff. It rakes your arm, shrieks, and is gone among the rocks.',
      'It is all wire and teeth, but you are heavier. The goats of this valley will sleep in peace.',
    ],
    flee: [
      'It rides your back as far as the fence, and drops off only when it has drunk.',
      'You outrun it at last. There are neat holes in your calf, and your head swims.',
    ],
    fatalAttack: ['It lies still at last. Then you see how deep it bit.'],
    fatalFlight: ['It has run down faster things than you.'],
  },
  QS: {
    attack: [
      'You tear free of her hands and tell her that they are not here. She turns downstream, still calling.',
      'You hold your footing against the whole river. She sees your face at last, and lets you go.',
    ],
    flee: [
      'You claw your way up the bank, coughing river. The marks of her fingers stay on your wrist.',
      'You run until you cannot hear water. The weeping comes with you a long way.',
    ],
    fatalAttack: ['She lets you go, but the river does not.'],
    fatalFlight: ['The bank is so near. Her arms close round you, gently.'],
  },
  KS: {
    attack: [
      'You strike at the place between the eyes. When the birds begin again you are bleeding, and the tracks lead away.',
      'You do not look down, and you do not give way. The eyes close. You will not speak of this.',
    ],
    flee: [
      'You run, and it runs beside you without effort. You find the wounds afterward.',
      'You do not look back. It lets you go, in its own time and at its own price.',
    ],
    fatalAttack: ['The eyes go out. The silence stays, and you sink into it.'],
    fatalFlight: ['You run. The tracks are already ahead of you.'],
  },
  bargain: {
    won: [
      'His smile holds, but the grass round him blackens. He pays to the last coin.',
      '“Another time, then.” He leaves the gold, and a smell of struck matches.',
      'He looks at it for a long while. Then he tips his hat, carefully, over the horns, and pays.',
    ],
    lost: [
      'He only shakes your hand. You feel years go out through your palm.',
      '“What a pity,” he says, and takes his winnings from somewhere under your ribs.',
      'He laughs, and the breath he laughs with is yours.',
    ],
    fatal: ['He reaches for his winnings, and they are all that you had left.'],
  },
  /** What ended the run. A line of `farewell` follows. */
  endedBy: {
    AC: 'After all that you had borne, it was a cholla spine that stopped you.',
    '2C': 'You fell on the loose scree, and had nothing left to get up with.',
    '3C': 'The dust devil moved on across the llano. You did not.',
    '4C': 'The trapper’s snare held.',
    '5C': 'The rattlesnake’s venom was quicker than the walk to help.',
    '6C': 'Thirst ended your journey beside the dry waterhole.',
    '7C': 'The hailstorm beat you down on the open mesa.',
    '8C': 'The rockslide closed the canyon, and your journey with it.',
    '9C': 'Lightning found you on the ridge.',
    '10C': 'The blizzard kept you in the pass until spring.',
    JC: 'The flash flood carried you off toward the Río Grande.',
    QC: 'La Llorona’s wail was more grief than your heart could hold.',
    KC: 'Your tracks go into the Skinwalker’s trap. None come out.',
    KD: 'You lost the Devil’s Bargain, and he collected.',
    spirit: 'A cursed spirit ended your journey, and walks a little less alone.',
    JS: 'El Chupacabra ended your journey among the rocks.',
    QS: 'La Llorona took you for her own, down where the river bends.',
    KS: 'You met the Skinwalker, and there your tracks end.',
  },
  farewell: [
    'Someone will set up a descanso here, and travellers will add a stone.',
    'The chamiso will bloom here in the fall.',
    'In the villages they will tell how far you got.',
    'The trail goes on north without you.',
  ],
  victory: {
    hale: [
      'The last ridge falls away, and there are lamps in the valley. You walk down under the stars, singing.',
      'The trail ends at a blue door and the smell of piñón smoke. Nobody inside will believe a word.',
      'You look back from the top of the pass. The whole Sendero lies under the stars, and you have walked it all.',
    ],
    battered: [
      'You come down the last slope on will alone. A dog barks, a door opens, and hands reach out to catch you.',
      'The mountains took nearly all you had. With what is left, you knock at the first lit house.',
      'You limp into the plaza under the stars. The Sangre de Cristo has let you go, this time.',
    ],
  },
  abandoned: [
    'You turn your back on the mountains. They can wait; they are good at it.',
    'You set a stone on the cairn and start for home. The wind takes care of your tracks.',
    'Not this time. Behind you, something that was waiting round the next bend lies down again.',
  ],
};

export type Tales = typeof TALES;
