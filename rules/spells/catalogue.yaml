# Every spell that Godtime knows. rows.py has the keys, and effects.py the kinds of effect.
# In an amount, n is the points cast. A row with no `points` has a cost that is not known.

spirit magic:
  Befuddle:
    points: 2
    cast_on: &resisted a foe, who resists
    effects:
      - kind: condition
        name: befuddled
        forbids: [attack, cast spells, do anything else]
        ends: until the end of a round in which they are attacked
  Bladesharp:
    points: n
    god_time: damage
    effects:
      - {kind: chance, amount: 5n, weapons: &edged an edged or pointed weapon}
      - {kind: damage, amount: n, weapons: *edged}
      - {kind: dispel, ends: &named the named spells, spells: [Fireblade]}
  Bludgeon:
    points: n
    god_time: damage
    effects:
      - {kind: chance, amount: 5n, weapons: a blunt weapon}
      - {kind: damage, amount: n, weapons: a blunt weapon}
  Coordination:
    points: 2
    god_time: &body STR, CON, SIZ or DEX
    god_time_ability: Water
    effects: [{kind: characteristic, which: DEX, amount: 3}]
  Countermagic:
    points: n
    effects: [{kind: ward, amount: n}]
  Demoralize:
    other_names: [Demoralise]
    points: 2
    cast_on: *resisted
    god_time: a skill
    effects:
      - {kind: condition, name: demoralized}
      - {kind: chance, how: multiplies it, amount: 0.5}
      - {kind: dispel, ends: &cancels "a named spell, and then does nothing more", spells: [Fanaticism]}
  Detect Magic:
    points: 1
    line: the caster feels where the nearest magic lies
  Dispel Magic:
    points: n
    cast_on: a friend or a foe
    effects: [{kind: dispel, amount: n}]
  Disruption:
    points: 1
    cast_on: *resisted
    effects: [{kind: hurt, amount: 1D3, where: "to a rolled location, past all armour"}]
  Dullblade:
    points: n
    cast_on: a foe, who can't resist
    god_time: damage
    effects:
      - {kind: chance, amount: -5n}
      - {kind: damage, amount: -n}
  Fanaticism:
    points: 1
    god_time: a skill
    effects:
      - {kind: condition, name: fanatical, forbids: [parry]}
      - {kind: chance, how: multiplies it, amount: 1.5}
      - {kind: chance, rolls: one ability, ability: Dodge, how: multiplies it, amount: 0.5}
      - {kind: dispel, ends: *cancels, spells: [Demoralize]}
  Farsee:
    points: 1
    line: far things look close at hand
  Firearrow:
    points: 2
    god_time: damage
    effects:
      - {kind: damage, how: replaces the weapon's dice, amount: 3D6, weapons: the next missile}
      - {kind: dispel, ends: *named, spells: [Speedart]}
  Fireblade:
    points: 4
    god_time: damage
    effects:
      - {kind: damage, how: replaces the weapon's dice, amount: 3D6, weapons: *edged}
      - {kind: dispel, ends: *named, spells: [Bladesharp]}
  Glamour:
    points: 2
    effects: [{kind: characteristic, which: CHA, amount: 8}]
  Heal:
    other_names: [Healing]
    points: n
    effects: [{kind: heal, amount: n}]
  Ironhand:
    points: n
    god_time: damage
    effects:
      - {kind: chance, amount: 5n, weapons: bare hands}
      - {kind: damage, amount: n, weapons: bare hands}
  Mobility:
    points: 1
    god_time: movement or initiative
    effects: [{kind: characteristic, which: strike rank, amount: -1}]
  Parry:
    points: n
    god_time: a skill
    effects: [{kind: chance, rolls: parries, amount: 5n}]
  Protection:
    points: n
    god_time: armour
    effects:
      - {kind: armour, amount: n}
      - {kind: dispel, ends: *named, spells: [Shimmer]}
  Shimmer:
    points: n
    effects:
      - {kind: chance, rolls: attacks on them, amount: -5n}
      - {kind: dispel, ends: *named, spells: [Protection]}
  Silence:
    points: 1
    line: their steps and their gear make hardly a sound
  Sleep:
    points: 3
    cast_on: *resisted
    effects:
      - kind: condition
        name: asleep
        forbids: &everything [attack, parry, dodge, cast spells, do anything else]
        ends: until they are attacked
  Slow:
    points: 1
    cast_on: *resisted
    god_time: movement or initiative
    effects: [{kind: characteristic, which: strike rank, amount: 1}]
  Speedart:
    points: 1
    god_time: damage
    effects:
      - {kind: chance, amount: 15, weapons: the next missile}
      - {kind: damage, amount: 3, weapons: the next missile}
      - {kind: dispel, ends: *named, spells: [Firearrow]}
  Spirit Screen:
    points: n
    god_time: armour
    effects: [{kind: armour, amount: n, against: spirits}]
  Strength:
    points: 2
    god_time: *body
    god_time_ability: Air
    effects: [{kind: characteristic, which: STR, amount: 8}]
  Vigor:
    other_names: [Vigour]
    points: 2
    god_time: *body
    god_time_ability: Earth
    effects: [{kind: characteristic, which: CON, amount: 3}]

  Binding Enchantment:
  Darkwall:
  Distraction:
  Extinguish:
  Glue:
  Ignite:
  Lantern:
  Light:
  Multimissile:
  Repair:
  Rivereyes:
  Second Sight:
  Spirit Binding:
  Visibility:

Rune magic:
  Bear's Strength:
    points: 2
    god_time: *body
    god_time_ability: Air
    effects: [{kind: characteristic, which: STR, how: multiplies it, amount: 2}]
  Berserker:
    points: 2
    god_time: a skill
    effects:
      - {kind: condition, name: berserk, forbids: [parry, dodge, cast spells]}
      - {kind: chance, how: multiplies it, amount: 1.5, weapons: a melee weapon}
      - {kind: characteristic, which: CON, how: multiplies it, amount: 1.5}
      - {kind: ward, amount: 2, breach: leaves it standing}
  Charisma:
    points: 1
    effects: [{kind: characteristic, which: CHA, how: multiplies it, amount: 2}]
  Claws:
    points: 2
    god_time: damage
    effects: [{kind: damage, how: replaces the weapon's dice, amount: 1D6, weapons: bare hands}]
  Crush:
    points: n
    god_time: damage
    effects:
      - {kind: chance, amount: 10n, weapons: a blunt weapon}
      - {kind: damage, amount: nD4, weapons: a blunt weapon}
  Dismiss Magic:
    points: n
    cast_on: a friend or a foe
    effects: [{kind: dispel, amount: 2n}]
  Harmony:
    points: n
    cast_on: *resisted
    effects: [{kind: condition, name: at peace, forbids: [attack]}]
  Heal Body:
    points: 3
    effects: [{kind: heal, what: "is not used: it heals every wound"}]
  Heal Wound:
    points: 1
    common: true
    effects: [{kind: heal, amount: 1, what: "in one location, for each MP that is added"}]
  Impede Chaos:
    points: n
    effects: [{kind: chance, rolls: attacks on them by creatures of Chaos, amount: -20n}]
  Inviolable:
    points: 1
    effects: [{kind: dispel, ends: *named, spells: [Demoralize, Fanaticism, Berserker]}]
  Lightning:
    points: n
    cast_on: *resisted
    effects: [{kind: hurt, amount: nD6, where: "to a rolled location, where only magical armour counts"}]
  Madness:
    points: 2
    cast_on: *resisted
    lasts: until the date moves
    effects: [{kind: condition, name: mad, forbids: *everything}]
  Mindblast:
    points: 2
    cast_on: *resisted
    lasts: until the date moves
    effects: [{kind: condition, name: witless, forbids: *everything}]
  Restore Health:
    points: n
    effects: [{kind: heal, amount: n, what: of a characteristic that was lost}]
  Sever Spirit:
    points: 3
    cast_on: *resisted
    effects:
      - {kind: hurt, where: "is not used: it kills"}
      - {kind: hurt, amount: 1D6, where: off total hit points, when: if it is resisted}
  Shield:
    points: n
    god_time: armour
    effects:
      - {kind: armour, amount: 2n}
      - {kind: ward, amount: 2n, breach: leaves it standing}
  Slash:
    points: n
    god_time: damage
    effects: [{kind: damage, amount: nD6, weapons: an axe}]
  Spirit Block:
    points: n
    god_time: armour
    effects: [{kind: armour, amount: 2n, against: spirits}]
  Sureshot:
    points: 1
    god_time: a skill
    effects: [{kind: chance, how: is the least that it can be, amount: 95, weapons: the next missile}]
  Thunderbolt:
    points: 3
    cast_on: *resisted
    effects: [{kind: hurt, amount: 3D6, where: off total hit points}]
  True Sword:
    points: 1
    god_time: damage
    effects:
      - {kind: damage, how: "is not used: the weapon's dice are rolled twice", weapons: a melee weapon}

  Analyze Magic:
    other_names: [Analyse Magic]
    points: 1
    lasts: no time
    line: the caster learns one true thing about the magic in something that they study
  Bless Crops:
    points: 1
    lasts: no time
    line: a field that is tended will bear a fair harvest this year
  Catseye:
    points: 1
    line: they see by the faintest light, as a cat does
  Face Chaos:
    points: 1
    line: they stand their ground against Chaos, however dreadful it is
  Flight:
    points: 1
    line: the wind lifts them and carries them, and more points lift more weight
  Identify Scent:
    points: 1
    line: they can tell who or what has left a smell
  Knowledge:
    points: 2
    line: the caster reads the past of a thing that they hold
  Oath:
    points: 2
    lasts: no time
    line: it binds those who swear, and death hunts whoever breaks their word
  Path Watch:
    points: 2
    lasts: until the date moves
    line: the caster is warned of foes and traps on the road ahead
  Resurrect:
    points: 3
    lasts: no time
    line: it calls the spirit of one who has lately died back to their healed body
  Safe:
    points: 2
    lasts: until the date moves
    line: it guards a door or a chest, and the caster knows if anybody forces it
  Spell Trading:
    points: 2
    lasts: no time
    line: two willing people exchange one use of a Rune spell each
  Truespeak:
    points: 2
    line: whoever is questioned under it can't lie

  Absorption:
  Accelerate Growth: {line: a plant does years of growing while they watch}
  Arouse Passion:
  Axe Trance: {line: "they think of nothing but the axe, and wield it far better"}
  Axis Mundi: {line: it raises a holy place where the living can meet spirits}
  Bear's Skin: {line: they grow the thick hide of a bear}
  Blast Earth: {line: a stretch of ground turns barren, lasts: no time}
  Bless Animals: {line: a herd will bear healthy young this year, lasts: no time}
  Blinding: {line: darkness fills the target's eyes}
  Breathe Air/Water: {line: they breathe in water as well as in air}
  Chaos Gift: {line: "Chaos lends them a power, and they can't choose which"}
  Clairvoyance:
  Cloud Call:
  Cloud Clear: {line: the clouds overhead thin and part}
  Command Cult Spirit:
  Create Fissure: {line: the ground splits open, lasts: no time}
  Create Shadow: {line: "a patch of gloom gathers, even at noon"}
  Dark Walk: {line: in the dark they go unseen and unheard}
  Darksee: {line: they see in the dark as if it were day}
  Discorporation: {line: their spirit walks abroad while their body lies still}
  Divination:
  Earth Shield: {line: their shield stands as firm as the ground}
  Earthpower: {line: the earth lends them its strength when theirs fails}
  Extension:
  Fear:
  Fearless:
  Fireshield: {line: fire and heat do them little harm}
  Illusory Sight: {line: all who look see a thing that the caster has made up}
  Illusory Sound: {line: all who listen hear a sound that the caster has made up}
  Invisibility:
  Leap: {line: they can jump as high as a roof}
  Lie:
  Lock: {line: a door or a lid stays shut for all but the caster}
  Mist Cloud:
  Morale:
  Multispell:
  Rain:
  Reflection: {line: a weak spell that is thrown at them may turn back on its caster}
  Regrow Limb:
  Sanctify:
  Seal Wound: {line: the wounds that their weapon deals defy healing magic}
  Shake Earth: {line: "the ground heaves, and those on it may fall"}
  Soul Sight:
  Speak with Herd Beasts: {line: they can talk with the animals of the herd}
  Spirit Guardian: {line: a friendly spirit keeps watch over them}
  Summon Ancestor: {line: the spirit of a forebear answers the call}
  Summon Cult Spirit:
  Summon Earth Elemental: {line: a spirit rises in a body of soil and stone}
  Summon Fire Elemental: {line: a spirit leaps up in a body of flame}
  Summon Water Elemental: {line: a spirit wells up in a body of water}
  Sunbright: {line: daylight shines around them}
  Sunspear:
  Sword Trance:
  Tanglethicket: {line: the undergrowth knots itself into a barrier}
  Teleportation:
  Translate:
  Turn Undead:
  Warding:
  Whirlpool: {line: "the water spins, and drags down what floats on it"}
  Wind Warp:
  Wind Words:
    points: 1
    line: the wind brings them what is said upwind

# The first words of whole families of spells, by which a sheet's reader knows one that has no row.
families:
  spirit magic: [detect, control]
  Rune magic: [bless, command, cure, dismiss, find, heal, summon, "true"]
