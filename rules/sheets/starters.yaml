# Each section is as the sheet's editor shows it, with “; ” in the place of a new line.

- title: Storm warrior of Orlanth
  about: Bold, generous and quick to take offence
  sections:
    Characteristics: STR 15; CON 13; SIZ 14; DEX 14; INT 12; POW 15; CHA 14
    Runes: Air 85; Earth 30; Water 20; Movement 75; Stasis 25; Truth 55; Illusion 45; Man 55; Beast
      45
    Passions: Devotion (Orlanth) 70; Loyalty (my clan) 70; Honor 65
    Skills: Broadsword 80; Medium Shield 65; Javelin 50; Dodge 45; Battle 45; Orate 55; Ride 40;
      Scan 50; Listen 40; Farm 35; Spirit Combat 45; Cult Lore (Orlanth) 45; Worship (Orlanth) 60
    Rune spells: Flight; Lightning; Shield
    Spirit magic: Bladesharp 2; Heal 1; Mobility
    Cult, MP and Rune points: "Cult: Orlanth; Cult rank: initiate; Rune points: 3"
    Weapons: "Broadsword: 80%; Medium Shield: 65%; Javelin: 50%"
    Hit points and armour: "Worn armour: 2"
    Hit locations: "Head: armour 4; Chest: armour 4; Abdomen: armour 4"

- title: Earth priestess of Ernalda
  about: Keeps the peace, the harvest and the tally of who owes what
  sections:
    Characteristics: STR 10; CON 13; SIZ 11; DEX 12; INT 15; POW 17; CHA 16
    Runes: Earth 85; Water 40; Air 20; Fertility 75; Death 25; Harmony 70; Disorder 30; Man 60;
      Beast 40
    Passions: Devotion (Ernalda) 75; Love (my family) 70; Loyalty (my clan) 65
    Skills: Dance 70; Sing 65; Insight 60; Charm 55; Orate 50; First Aid 55; Farm 55; Herd 40; Dodge
      35; Dagger 30; Spirit Combat 55; Cult Lore (Ernalda) 45; Worship (Ernalda) 60
    Rune spells: Bless Crops; Heal Body; Inviolable
    Spirit magic: Heal 3; Befuddle; Vigor
    Cult, MP and Rune points: "Cult: Ernalda; Cult rank: initiate; Rune points: 3"
    Weapons: "Dagger: 30%"
    Hit points and armour: "Worn armour: 1"

- title: Sword of Humakt
  about: Never lies, never ambushes, and is not afraid to die
  sections:
    Characteristics: STR 16; CON 15; SIZ 14; DEX 15; INT 12; POW 14; CHA 11
    Runes: Air 65; Darkness 35; Fire 20; Death 85; Fertility 15; Truth 80; Illusion 20; Man 55;
      Beast 45
    Passions: Honor 85; Devotion (Humakt) 70; Loyalty (my clan) 50
    Skills: Broadsword 90; Large Shield 65; Dagger 50; Battle 60; Intimidate 55; Scan 50; Listen 45;
      First Aid 40; Dodge 40; Ride 35; Spirit Combat 45; Cult Lore (Humakt) 45; Worship (Humakt) 60
    Rune spells: True Sword; Shield; Oath 2
    Spirit magic: Bladesharp 4; Protection 1
    Cult, MP and Rune points: "Cult: Humakt; Cult rank: initiate; Rune points: 3"
    Weapons: "Broadsword: 90%; Large Shield: 65%; Dagger: 50%"
    Hit points and armour: "Worn armour: 3"
    Hit locations: "Head: armour 5; Chest: armour 5; Abdomen: armour 5"

- title: Healer of Chalana Arroy
  about: Harms nothing that lives, and walks into any fight to mend it
  sections:
    Characteristics: STR 9; CON 14; SIZ 11; DEX 13; INT 15; POW 17; CHA 15
    Runes: Water 65; Earth 50; Fire 20; Harmony 85; Disorder 15; Fertility 80; Death 20; Man 60;
      Beast 40
    Passions: Devotion (Chalana Arroy) 80; Love (my family) 60; Loyalty (my clan) 55
    Skills: First Aid 90; Treat Disease 65; Treat Poison 55; Plant Lore 55; Insight 60; Charm 50;
      Sing 45; Dodge 55; Listen 45; Spirit Combat 55; Cult Lore (Chalana Arroy) 45; Worship (Chalana
      Arroy) 60
    Rune spells: Heal Body; Restore Health; Harmony
    Spirit magic: Heal 4; Sleep
    Cult, MP and Rune points: "Cult: Chalana Arroy; Cult rank: initiate; Rune points: 3"
    Saved rolls: "first aid healing: 1D3"
    Hit points and armour: "Worn armour: 1"

- title: Trader of Issaries
  about: Talks to anybody, and knows what the road ahead costs
  sections:
    Characteristics: STR 11; CON 12; SIZ 12; DEX 13; INT 16; POW 14; CHA 17
    Runes: Air 60; Water 40; Earth 30; Harmony 75; Disorder 25; Movement 80; Stasis 20; Man 65;
      Beast 35
    Passions: Devotion (Issaries) 65; Loyalty (my clan) 60; Honor 60
    Skills: Bargain 85; Evaluate 65; Fast Talk 55; Charm 60; Insight 55; Orate 50; Ride 50; Scan 45;
      Quarterstaff 50; Dodge 40; Spirit Combat 40; Cult Lore (Issaries) 45; Worship (Issaries) 60
    Rune spells: Path Watch; Safe; Spell Trading
    Spirit magic: Glamour; Heal 1; Mobility
    Cult, MP and Rune points: "Cult: Issaries; Cult rank: initiate; Rune points: 3"
    Weapons: "Quarterstaff: 50%, 1D8+DB, crushing"
    Hit points and armour: "Worn armour: 1"
    Hit locations: "Chest: armour 2; Abdomen: armour 2"

- title: Scholar of Lhankor Mhy
  about: Has read how this myth goes, in three versions
  sections:
    Characteristics: STR 9; CON 11; SIZ 12; DEX 12; INT 18; POW 15; CHA 13
    Runes: Fire 70; Air 40; Earth 25; Truth 85; Illusion 15; Stasis 70; Movement 30; Man 65; Beast
      35
    Passions: Devotion (Lhankor Mhy) 70; Loyalty (my clan) 55; Honor 55
    Skills: Library Use 75; Homeland Lore 75; Elder Race Lore 50; Read and Write 80; Evaluate 55;
      Search 60; Insight 45; Orate 45; Broadsword 40; Dodge 30; Spirit Combat 40; Cult Lore (Lhankor
      Mhy) 45; Worship (Lhankor Mhy) 60
    Rune spells: Analyze Magic; Knowledge; Truespeak
    Spirit magic: Detect Magic; Farsee; Heal 1
    Cult, MP and Rune points: "Cult: Lhankor Mhy; Cult rank: initiate; Rune points: 3"
    Weapons: "Broadsword: 40%"
    Hit points and armour: "Worn armour: 1"

- title: Hunter of Yinkin
  about: Silent, curious, and loyal when it counts
  sections:
    Characteristics: STR 12; CON 13; SIZ 10; DEX 18; INT 13; POW 14; CHA 14
    Runes: Air 70; Darkness 55; Earth 20; Beast 80; Man 20; Movement 70; Stasis 30; Illusion 55;
      Truth 45
    Passions: Devotion (Yinkin) 65; Love (my family) 65; Loyalty (my clan) 55
    Skills: Move Quietly 80; Hide 70; Track 65; Listen 65; Scan 60; Climb 70; Jump 65; Dodge 65;
      Composite Bow 60; Survival 50; Spirit Combat 40; Cult Lore (Yinkin) 45; Worship (Yinkin) 60
    Rune spells: Catseye; Claws; Identify Scent
    Spirit magic: Silence; Mobility; Speedart
    Cult, MP and Rune points: "Cult: Yinkin; Cult rank: initiate; Rune points: 3"
    Weapons: "Composite Bow: 60%; Dagger: 40%"
    Hit points and armour: "Worn armour: 1"

- title: Berserker of Storm Bull
  about: Smells Chaos, charges it, and asks no questions
  sections:
    Characteristics: STR 18; CON 17; SIZ 16; DEX 11; INT 10; POW 14; CHA 10
    Runes: Air 80; Earth 30; Darkness 25; Beast 80; Man 20; Death 70; Fertility 30; Disorder 60;
      Harmony 40
    Passions: Hate (Chaos) 90; Devotion (Storm Bull) 70; Loyalty (my clan) 50
    Skills: 1H Battle Axe 85; Medium Shield 55; Fist 60; Intimidate 70; Sense Chaos 45; Survival 55;
      Ride 50; Track 40; Scan 45; Dodge 30; Spirit Combat 45; Cult Lore (Storm Bull) 45; Worship
      (Storm Bull) 60
    Rune spells: Berserker; Face Chaos; Impede Chaos
    Spirit magic: Fanaticism; Strength; Heal 1
    Cult, MP and Rune points: "Cult: Storm Bull; Cult rank: initiate; Rune points: 3"
    Weapons: "1H Battle Axe: 85%; Medium Shield: 55%; Fist: 60%"
    Hit points and armour: "Worn armour: 2"
    Hit locations: "Head: armour 4; Chest: armour 3; Abdomen: armour 3"

- title: Clan champion (Hero Wars)
  about: First across the ford, with a shield-bearer at their side
  game: Hero Wars
  sections:
    Characteristics: STR 15; CON 14; POW 13; CHA 13
    Hero Wars ratings: >-
      Close Combat: 5w; Javelin: 17; Strong: 1w; Ride: 17; Boast: 17; Keep Watch: 13;
      Storm Wind: 1w, magic; Brave: 17, trait; Hot-Tempered: 13, flaw;
      My Clan: 17, relationship; Shield-Bearer: 17, follower

- title: Spirit-talker (Hero Wars)
  about: Bargains with what others can't see
  game: Hero Wars
  sections:
    Characteristics: CON 12; INT 14; POW 17; CHA 14
    Hero Wars ratings: >-
      Talk to Spirits: 5w, magic; Second Sight: 1w, magic; Herb Lore: 17; Haggle: 17; Staff: 13;
      Walk All Night: 17; Patient: 17, trait; Unsettling: 13, flaw; My Teacher: 17, relationship;
      Hill Wind: 17, spirit

- title: Spear of the Sun (Will and force)
  about: A steady fighter, strong in Fire and Death
  game: Will and force
  sections:
    Characteristics: STR 15; CON 15; SIZ 14; DEX 14; INT 12; POW 14; CHA 12
    Passions: Honor 70
    Skills: Spear 85; Large Shield 75; Scan 60; Climb 55; Track 40; Orate 40; Worship (Yelmalio) 55
    Cult, MP and Rune points: "Cult: Yelmalio"
    Weapons: "Spear: 85%, 1D8+1+DB, SR 6, impaling; Large Shield: 75%"
    Hit points and armour: "Worn armour: 4"
    Potentials and factors: Dark 6; Water 6; Fire 14; Death 13; Truth 14
    Traits: Valorous 15; Honest 14; Chaste 13; Temperate 13; Just 12
  parts:
    will.arms: {attack: Spear, parry: Large Shield, strike_rank: 6, weapon: 1D8+1, armour: 4}

- title: Wandering beekeeper (Will and force)
  about: Gentle hands, strong in Earth and Life
  game: Will and force
  sections:
    Characteristics: STR 11; CON 13; SIZ 11; DEX 15; INT 15; POW 16; CHA 14
    Passions: Love (my family) 70
    Skills: Animal Lore 80; First Aid 70; Track 65; Bargain 60; Orate 55; Climb 55; Quarterstaff 55;
      Worship (Ernalda) 55
    Cult, MP and Rune points: "Cult: Ernalda"
    Weapons: "Quarterstaff: 55%, 1D8+DB, SR 6, crushing"
    Hit points and armour: "Worn armour: 1"
    Potentials and factors: Air 6; Water 6; Earth 14; Life 13; Harmony 14
    Traits: Generous 15; Merciful 14; Trusting 13; Energetic 13; Modest 12
  parts:
    will.arms: {attack: Quarterstaff, parry: Quarterstaff, strike_rank: 6, weapon: 1D8, armour: 1}
