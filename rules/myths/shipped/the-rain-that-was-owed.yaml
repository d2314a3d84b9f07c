name: The Rain That Was Owed
summary: >
  In a dry year Orlanth lent a stranger his last raincloud, and forgot to ask for it back.
  His household went to collect. Walk it to end a drought, or to call in any old debt.
notes: >
  A good first quest, for three or four heroes at power factor 1 or 2. Research it with
  Cult Lore, and give −20 to any other Lore. At the ceremony a real tally cord is a sacred
  artefact, and a role's mask is worth +10: set them with /quest regalia.

  The truth, which the tellers leave out: Old Thirst borrowed the cloud for her daughter, a
  spring that was dying. The child has lived on it ever since. The party can take the rain by
  force, or find a way to share it, and both work. Only one of them lasts.
power: 1
mends: disaster, raids
lasting: shared the cloud
lore:
  - text: As it is told, the household keeps to the dry river, and is never lost on it.
    at: The River Without Water
  - text: Every telling ends with the cloud carried off by force. None says who was under it.
    at: The Sickroom
  - Dust that is damp can't rise, and fish never forget a promise.
  - text: The borrower is a miser, and has the cloud in a chest.
    untrue: yes

roles:
  - name: The Lender
    figure: Orlanth
    about: You gave the cloud away with a fine gesture, and now your own cattle are thirsty.
  - name: The Reckoner
    figure: Ernalda
    about: You tied a knot in the tally cord that day. You know what is owed, and what is not.
  - name: The Go-Between
    figure: Issaries
    about: You witnessed the loan. Your good name rests on both sides leaving content.
  - name: The Cat
    figure: Yinkin
    about: Nobody invited you. You smelled something on the borrower that the others missed.

entries:
  - name: From the Storm Stead
    text: The smoke of the rite thickens into roof beams, and you know whose hall this is.
  - name: From a dry riverbed
    by: sacred site
    station: The River Without Water
    text: The stones under your feet grow hot. It is the first summer, and you are already on the road.
  - name: Out of a whirl of dust
    by: sanctified place
    station: The Dust Brothers
    text: The edge of the holy circle blows away, and you have been walking for days.

stations:
  - name: The Empty Cistern
    text: >
      The cows have stopped lowing. In the yard of the Storm Stead a bucket goes down the cistern
      and comes up ringing. Everyone is carefully not looking at the chief, who was so generous
      last spring to a woman whose name he never asked.
    notes: >
      Let each player say what their figure remembers of the borrower. Whatever they agree on is
      true, and anyone who knows Clarification may fix one detail for good. Then the Reckoner reads
      the tally cord. If that is won, tell them that the knot is a double one: the loan was for two.
    additions:
      - when: shared the cloud
        text: The oldest cowherd says that it always comes back at the turn of the year. It is late.
    lead: The Reckoner
    opponent: {name: The Stiff Cord, strength: strong}
    roll: Earth, Truth or INT
    outcomes:
      - name: won
        text: The cord remembers the borrower's road, and pulls gently toward it.
        changes: {Hero Points: 1}
    guided:
      text: What does each of you remember of the borrower? The Reckoner takes down the tally cord.
      won: The knot is a double one. The loan was for two.
      lost: The cord has dried too stiff to read. You will have to follow the dust.
      techniques:
        - {use: Clarification, about: who the borrower was}

  - name: The River Without Water
    familiarity: unfamiliar
    text: >
      The road is a river that has forgotten its trade. Fish lie in the dust in neat rows, still
      facing upstream, and ask you politely whether it will be long now. Ahead, the heat stands
      across the valley like a wall.
    notes: >
      The fish help those who promise them something. One fish speaks of a lamp that burns under the ice, far to the north.
    hint: The Lamp of Three Winters
    deeds:
      Promise the fish to come back this way: promised the fish
    additions:
      - when: promised the fish
        text: The fish all turn a little, like needles, to show you the channel.
        modifier: +10
    expected: won
    opponent: {name: The Noon, strength: strong}
    contest:
      - text: Find the true channel among a hundred dry ones
        roll: Water, Beast or INT
      - text: Walk through the noon that never passes
        roll: Air, Movement or POW
      - text: Refuse the lake that shines just off the road
        roll: Truth, Loyalty or POW
    won: The Last Shade
    lost: The Dust Brothers
    guided:
      text: >
        One fish has heard of a lamp that burns under the ice, far to the north. The others ask
        whether you will be coming back this way.

  - name: The Dust Brothers
    text: >
      You have walked in a circle, and your own dust has got up to meet you. It has your height
      and your way of standing. Each time that somebody stamps or shouts, there is more of it.
    notes: >
      They grow every round, so speed matters more than caution. Change can add "damp" to their
      description, which stops the growth: set it with /opponent set. If they win, they take nothing
      but the party's dignity, and leave them at the thorn tree.
    opponent:
      name: The Brotherhood of Dust
      number: 1D3+2
      armour: 2
      grows: yes
    combat: MP
    guided:
      text: Be quick, or make them damp.
      lost: They take nothing but your dignity, and blow you on down the road.
      techniques:
        - {use: Change, target: The Brotherhood of Dust, term: damp, then: stops growing}

  - name: The Last Shade
    familiarity: mighty friend
    rest: short
    text: >
      One thorn tree is left in the world, and it shuffles round to keep its shadow over you. It
      wants nothing for this. It has only been a long time since anybody sat down.
    notes: >
      A quiet scene, and a good one for giving up POW, which stays under the tree as an echo for
      later questers to meet. Anyone who was left helpless can be carried here: use /quest rescue.
      The tree saw the borrower pass, carrying the cloud in both arms "like somebody taking soup to
      a sickbed". Let the party choose its approach.
    cameos:
      - role: The Cat
        text: Under the dust of the borrower's tracks you catch it again. It is the smell of a child.
    choices:
      Knock at the door: The Salt Door
      Go over the roof: The Smoke Hole
    guided:
      text: >
        The tree saw the borrower pass, with the cloud in both arms, "like somebody taking soup to a
        sickbed". Her white house is just over the hill.

  - name: The Salt Door
    text: >
      The house is white, and cracked like a lip. Its doorkeeper is a pillar of salt with a
      pleasant voice. "She is not at home," it says. "And she has paid already. And it was a gift.
      And who did you say you were?"
    notes: >
      It wears down resolve with one excuse after another. Ask for the party's answer to each before
      the roll, and give +20 for a good one. It respects a trade, so any skill may be rolled.
      Whoever loses is let in all the same, by the beggars' door.
    waive: yes
    lead: The Go-Between
    opponent:
      name: The Doorkeeper
      strength: strong
      armour: 2
    combat: DP
    next: The Sickroom
    guided:
      won: It runs out of excuses, and stands aside.
      lost: It lets you in all the same, by the beggars' door.

  - name: The Smoke Hole
    text: >
      The roof is thatched with dead reeds, and every one of them would love to tell somebody
      that you are here. From the smoke hole comes a breath of cool, wet air.
    notes: Whoever fails comes down through the thatch head first. They all get in.
    opponent:
      name: The Tattling Thatch
      strength: strong
    roll: Air, Darkness, Beast, Move Quietly or POW
    harm: MP
    guided:
      won: You drop in as softly as dew.
      lost: You come down through the thatch head first. Still, you are in.

  - name: The Sickroom
    text: >
      There is your cloud, worn as thin as a shawl, and tucked round a small girl made of clear
      water. Old Thirst sits by the bed. She does not get up. "I know what I owe," she says. "Take
      it off her yourself."
    notes: >
      Give this scene time. The girl is a spring, and without the cloud she will be gone by evening.
      Each role has one question to answer aloud before rolling. If the trial is won, tell the party
      plainly that a cloud can be lent for ever, so long as it comes home for part of each year.
    opponent: {name: The Silence in the Room, strength: strong}
    cameos:
      - role: The Lender
        text: Your people are thirsty too. What did you mean, when you gave it?
        roll: Honor, Air or CHA
      - role: The Reckoner
        text: The cord says that the debt is due. What does the cord leave out?
        roll: Earth, Fertility, Love or INT
      - role: The Go-Between
        text: Neither side can pay. What does each have that the other has not thought to ask for?
        roll: Harmony, Movement, Bargain or INT
      - role: The Cat
        text: The child has noticed you. Do you get on the bed?
        roll: Beast or CHA
    outcomes:
      - name: won
        text: The girl smiles at you, and your mouth is no longer dry.
        changes: {DP: 1D6}
      - name: lost
        text: You hear how your answer sounds, in that room.
        changes: {DP: -1D3}
    choices:
      Share the cloud: {to: The New Knot, sets: shared the cloud}
      Take the cloud: Old Thirst Stands Up
    expected: Take the cloud
    additions:
      - when: The Empty Cistern was won
        text: So that is why the knot was double.
    guided:
      text: The girl is a spring. Without the cloud, she will be gone by evening.
      won: >
        You see it together: a cloud can be lent for ever, so long as it comes home for part of
        each year.
      lost: Nobody finds the right words. But the cloud is yours, to share or to take.

  - name: The New Knot
    familiarity: friendly entity
    text: >
      The cord is laid on the blanket. Half the year here, and half the year there: nobody has ever
      made such a bargain, and the world will need seasons to keep it. Somebody must stand surety.
    notes: >
      This is Orlanth's own power, so it takes a quester who is identified with him. The wager is
      the surety. Such challenges are very hard, and the card shows the odds: the party may decline
      the gift, and still go home with the bargain.
    opponent: The Way Things Have Always Been
    contest:
      - Name the debt truly, with nothing left out
      - Forgive the part that can never be paid
      - Teach the cloud the road between two houses
    gift:
      name: The Returning Rain
      from: Orlanth
      rune: Air
      description: A cloud that knows your voice, and comes back.
      declined: Rain on the Stead
    won: Rain on the Stead
    lost: A Thin Rain
    guided:
      text: >
        The bargain holds even if nobody stands surety. But whoever is Orlanth here may wager
        something of their own for the rain itself, and could lose both.

  - name: Old Thirst Stands Up
    modifier: -20
    text: >
      She keeps on standing up, through the roof and into the white sky. The sweat leaves your
      skin, and the spit leaves your mouth. "Then I will have it out of you," she says.
    notes: >
      The party is within its rights, and she knows it. If they win, the spring dies, and some well
      at home fails within the year. Do not soften that. Either side may yield.
    opponent:
      name: Old Thirst
      strength: strong
      armour: 4
    combat: MP
    won: Rain on the Stead
    lost: A Thin Rain
    guided:
      won: >
        You lift the cloud off the bed. By evening the spring is gone, and within the year a well at
        home will fail.
      lost: She drinks your strength, and sets you outside her door like empty jars.

  - name: Rain on the Stead
    familiarity: familiar
    rest: long
    days: 1D6+1
    text: >
      The cloud runs ahead of you down the last hill, like a dog that has seen its own gate. By the
      time that you reach the river there is a river. It rains for days, and nobody goes
      indoors.
    notes: >
      A gift may be kept or given to the community, and a hero who keeps it can later make it Rune
      magic for the temple to teach.
    mends: yes
    outcomes:
      - name: Kept their word
        when: promised the fish
        default: yes
        text: The river will remember it.
        changes: {Water: 1D6}
      - name: Broke their word
        when: promised the fish
        text: The fish tell everybody.
        changes: {Honor: -1D6}
    next: end
    guided:
      question: Did you go back by way of the fish?

  - name: A Thin Rain
    text: >
      You come home with a wisp of cloud that caught on somebody's cloak pin. Wrung out over the
      cistern, it fills [2D6] buckets. It will do for the children and the best cow.
    notes: >
      The drought eases, and does not end. The debt still stands, so the quest can be walked again
      next year, and those who have been here will have +20 at the ceremony.
