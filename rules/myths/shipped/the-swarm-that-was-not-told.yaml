name: The Swarm That Was Not Told
game: Will and force
tier: simple
cults: Ernalda, Aldrya, Gorakiki, Minlister, Voria, Barntar, Orlanth, Issaries
summary: >
  Bees must be told of a death in the house. When the Sun died, everybody was too busy to tell
  them, and they took offence and left. Nothing has set fruit since. Follow the swarm, break the
  news, and ask its Queen to come home.
notes: >
  For Will and force: a leader and up to eight companions, with skills near 80 and Will near 15.
  The power factor matters only if you improvise in D100. Weapons need /pulse join, and the cameos
  need /trait set. A player may fill several roles, but can hold only one spirit.

  Before the ceremony, have each player name somebody whose death they have never spoken of.
  A party whose research succeeded knows the way home, and may choose it. Award 30 presence in a
  fitting rune for each station that is won, and 200 for the Queen.
mends: disaster
lore:
  - text: The first seekers never lost the bee-line, and never set foot in the orchard.
    at: The Bee-Line
  - A flower that is given away opens more doors than one that is kept.
  - text: Bees forgive anything for a spoonful of their own honey.
    untrue: yes

roles:
  - name: The Skep-Bearer
    about: You lead, and carry the empty hive. It was your job to tell them, and you forgot.
  - name: The Liner
    about: You can watch one bee for a mile, and walk straight to where she went.
  - name: The Pan-Beater
    about: You make the din that tells a swarm to settle, and the neighbours that it is yours.
  - name: The Smoke-Carrier
    about: You keep one ember alive in a fungus, and have not slept since the Sun went out.
  - name: The Climber
    about: You go up the tree, whatever is living in it.
  - name: The Chandler
    about: You have the last candle in the world, and everybody knows it.
  - name: The Brewer
    about: You have the last jar of mead, and nobody knows it.
  - name: The Bear-Warden
    about: You have spent your life standing between something hungry and something sweet.
  - name: The Child
    about: You were told to stay at home. You have never tasted honey.

entries:
  - name: A hive in mourning
    text: You tie black wool round a living hive, knock three times, and say nothing at all.
  - name: From the funeral
    after: The Guest at the Ford
    station: The Bee-Line
    text: You have walked one of the dead to the river, and the smell of it is on you. One bee turns to look.
  - name: By temple honey
    by: temple
    station: The Bee-Line
    text: The priestess lays one drop on your tongue, from a comb that is older than the dark.

stations:
  - name: The Silent Skeps
    plane: Gray Zone
    text: >
      The hives stand in their row under a sky with nothing in it. You put your ear to each in
      turn, and hear your own blood. In the last one, a single bee is walking in circles, too cold
      to follow the others.
    notes: >
      She can be warmed, and will then fly. That is the task here, and any skill as gentle will do.
      Somebody's own breath is a tool worth 20.
    lead: The Smoke-Carrier
    task: {skills: First Aid or Animal Lore, difficulty: 20, goal: 40, upkeep: 5}

  - name: The Bee-Line
    plane: Hero Plane
    text: >
      She rises, circles you once, and goes off as straight as a thrown spear. She does not go
      round the marsh, or the thorns, or the mountain.
    notes: >
      Keeping up is the task here. If it fails they lose her, and blunder on the orchard before they find the meadow.
    lead: The Liner
    task: {skills: Track or Scan or Climb, difficulty: 50, goal: 60, upkeep: 8}
    expected: won
    won: The Shut Meadow
    lost: The Windfall Orchard

  - name: The Windfall Orchard
    plane: Hero Plane
    text: >
      The last apples that ever grew lie here in drifts, and something has got into them. So have
      the bears. They are sitting up in a ring, reeking of cider, and they have begun to talk.
    notes: >
      The rot has given them wits, and they hate it. They will point the way to anybody who can
      convince them that it wears off, which is the task here. Otherwise they are
      maudlin, and then violent.
    lead: The Bear-Warden
    task: {skills: Orate or Fast Talk, difficulty: 50, goal: 30, opposing: 60}
    opponent:
      name: Thinking bear
      number: 1D3+1
      armour: 3
      stats: {attack: 150, parry: 60, Will: 8, SR: 9, hit points: 3D6+12, weapon: 2D6}

  - name: The Shut Meadow
    plane: Hero Plane
    text: >
      Every flower that there has ever been is here, and every one is closed. As you wade in,
      small voices ask from inside the buds whether it is morning, and who wants to know.
    notes: >
      The Queen will not hear anybody who comes without a flower. Each companion may wake one: first
      /will contest against its Will of [2D6+8], and then /resist with CHA against its INT of [2D6].
      A woken flower is a spirit, lent until the verdict. A player with several roles wakes only one.
    outcomes:
      - name: a flower wakes
        roles: &companions
          - The Liner
          - The Pan-Beater
          - The Smoke-Carrier
          - The Climber
          - The Chandler
          - The Brewer
          - The Bear-Warden
          - The Child
        text: >
          A flower opens, and climbs into your hair. It has INT [2D6] and POW [2D6], and knows
          [1D3] points of spirit magic.
      - name: it sleeps on
        roles: *companions
        text: The bud tightens, and takes a little of your warmth with it.
        changes: {MP: -1D3}

  - name: The Old Comb
    plane: Hero Plane
    difficulty: 150
    text: >
      The swarm rested here, and built, and fled. Grey webbing hangs from a comb as tall as a
      temple. Things like fat, pale men are eating their way through it, and one of them has
      grown wings.
    notes: >
      These are Chaos, and the air is thick with their silk. The grubs lose interest if the Moth
      falls. Smoke helps: let the Smoke-Carrier drive one grub out of the fight.
    opponents:
      - name: Wax-grub
        number: 2D3
        armour: 1
        stats: {attack: 190, parry: 80, SR: 10, hit points: 2D6+3, weapon: 1D6}
      - name: The Moth
        armour: 2
        stats: {attack: 140, parry: 50, Will: 14, SR: 6, hit points: 14, weapon: 1D8}
    outcomes:
      - name: scarred
        text: Where the silk touched, the skin will never feel anything again.
        changes: {DEX: -1}
        will: 1

  - name: The Hornets' Toll
    plane: Hero Plane
    text: >
      A paper wall crosses the pass from side to side. Its keepers drop out of the dark before
      you hear them, striped like warnings, and hang there at the height of your eyes.
    notes: >
      They want meat or a weapon, and the Skep-Bearer may haggle, which is the task here.
      In a fight they strike first, but are brittle. If they win, they take the knack of fighting
      from those who fell.
    lead: The Skep-Bearer
    task: {skills: Bargain or Fast Talk, difficulty: 50, goal: 25, armour: 5}
    opponent:
      name: Hornet
      number: 2D3
      stats: {attack: 130, parry: 80, Will: 12, SR: 6, head start: 2, hit points: 5, weapon: 1D4}
    outcomes:
      - name: pays the toll
        text: They sting your arm, and draw out of it something that it used to know.
        changes: {Dodge: -10}
        will: 1

  - name: The Other Beekeepers
    plane: Hero Plane
    text: >
      There are footprints ahead of yours, broad and deep. A party of trolls is resting by the
      road with a lead hive on a pole. They like the dark, and see no need to mention the Sun to
      anybody.
    notes: >
      These are living questers from a real clan, and will remember faces. They flee as soon as
      half are down. They would settle for the first daughter swarm, which is a binding pact of 1
      Will: use /ledger entry.
    lead: The Pan-Beater
    opponents:
      - name: Troll
        number: 1D4+1
        armour: 4
        stats: {attack: 120, parry: 70, Will: 10, SR: 8, hit points: 3D6+4, weapon: 2D6}
      - name: The Hive-Aunt
        armour: 2
        stats: {attack: 110, parry: 70, Will: 16, SR: 7, hit points: 13, weapon: 1D6}

  - name: The Hollow Tree
    plane: Hero Plane
    text: >
      You feel the hum through your feet for a day before you see the tree. The guards let you in
      one at a time, by different holes, and each of you is asked for one small thing.
    notes: >
      Play each cameo, then let the dice say whether the character's nature allows it. Some pull
      against each other: the Chandler must give and the Brewer withhold, and the Liner's plain
      speaking may undo the Pan-Beater's boast. A player may refuse a test on purpose.
    cameos:
      - role: The Liner
        text: They ask whether you ever lost sight of her. You did, once.
        roll: Honest
      - role: The Pan-Beater
        text: They ask who dares to claim them. It has to be said loudly.
        roll: Proud
      - role: The Smoke-Carrier
        text: They ask you to put out the ember, and come on in the dark.
        roll: Trusting
      - role: The Climber
        text: They cover you from head to foot, and ask you to keep climbing.
        roll: Valorous
      - role: The Chandler
        text: They say that the candle is their wax, and they would like it back.
        roll: Generous
      - role: The Brewer
        text: They smell the jar, and offer you a warm corner in which to finish it.
        roll: Temperate
      - role: The Bear-Warden
        text: They have caught a cub at the honey, and ask you what should be done with it.
        roll: Merciful
      - role: The Child
        text: One of them stings you, and begins to die. She asks if you are angry.
        roll: Forgiving

  - name: The Flowers' Verdict
    plane: Hero Plane
    text: >
      You come together again in a gallery of gold. The bees pass over you, and go to the flowers in
      your hair, and ask them what sort of people you have been.
    notes: >
      Judge the whole journey, and the cameo most. A companion who did well keeps the flower, a
      middling one parts with it, and a poor one loses it. Give one verdict for each flower, and no
      outcome for a player's other roles. If the cameo was passed, a kept flower's spell does not
      count against INT. /log has each flower's numbers.
    outcomes:
      - name: keeps the flower
        roles: *companions
        text: Your flower takes root in you for life. It gains 6 INT and 6 POW, and knows 6 points of spells.
        will: -1
      - name: parts with the flower
        roles: *companions
        text: Your flower thanks you for the walk, and stays with the bees.
      - name: loses the flower
        roles: *companions
        text: Your flower drops its petals, and something in you goes over with it.
        changes: {POW: -1D3}
        will: 1
        failed: yes
      - name: throws the flower away
        roles: *companions
        text: You pulled it out yourself, and the root was longer than you knew.
        changes: {POW: -1D20}
        will: 1
        failed: yes

  - name: The Telling
    plane: Hero Plane
    text: >
      The Queen is as long as a boat, and has her back to you. "We kept his hours," she says. "We
      danced by him. Every road that we knew was measured from him. And we had to notice."
    notes: >
      The Skep-Bearer must say it, and bear her answer. Each round is a /will contest against 20. A
      round that is won allows a /roll of CHA, and a success brings her round. A round that is lost
      costs 1D2 MP, by /quest damage. At 0 MP she has heard enough. Give +20 on the CHA roll for
      each player who now speaks of their own dead.
    lead: The Skep-Bearer
    outcomes:
      - name: wins the Queen
        role: The Skep-Bearer
        text: >
          She walks into the skep, and it is just large enough. She is your familiar, with INT
          [2D4+4]. Her daughters will find any flower, carry any news, and close a wound each day with wax.
        will: -1
      - name: shunned by bees
        role: The Skep-Bearer
        text: No bee will ever again let you near, and all honey tastes to you of ash.
        will: 1
        failed: yes

  - name: The Way Home
    plane: Gray Zone
    text: >
      Outside, the edge of the sky has gone the colour of weak mead. Three lines of bees are leaving
      the tree, and each is going to somewhere that you know.
    notes: If their research succeeded, they choose. Otherwise let the dice choose.
    choices:
      Follow the laden ones: Your Own Garden
      Follow the scouts: A Stranger's Orchard
      Follow the drones: The High Heather

  - name: Your Own Garden
    mends: yes
    plane: mundane
    text: You are kneeling by your own hives, with wet knees. It is morning, and somebody ought to tell them.
    next: end

  - name: A Stranger's Orchard
    plane: mundane
    text: >
      You wake under pear trees that are blossoming out of season, [2D6] days' walk from home. The
      owner is coming down the rows, and would like a word.
    next: end

  - name: The High Heather
    plane: mundane
    weeks: 2D3
    text: >
      You wake on a moor, sunburnt and sticky. It is weeks since you set out, and at home they
      have begun to divide your things.
