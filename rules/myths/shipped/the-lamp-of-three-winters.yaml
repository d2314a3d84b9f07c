name: The Lamp of Three Winters
kind: sequential
summary: >
  When the sun was dead, the last village sent four people to steal a light from under the ice.
  It took them three winters. Walk it in three legs, to win hope or to rob the dark.
notes: >
  A hard quest, for power factor 2 or 3. Each winter is a leg. At the two camps the party goes home:
  let some weeks pass, gather support again, and hold another /quest ceremony. Unspent temporary
  points carry over, so thrift in the first winter pays in the third.

  Another band is walking this myth from the far side, and their leader also claims to be the
  Lampbearer. They are no villains. Their village is just as cold.
power: 2
depth: 2
mends: a god's silence, Chaos
lasting: shared the flame
lore:
  - text: The four were cheated at the market, and lost their way. That is how they met the others.
    at: The Frozen Market
  - text: The first Lampbearer faced down her double, and went on alone.
    at: The Other Lampbearer
  - The Hoarder can't bear the name of a colour.
  - text: The wind can be killed, by anyone who keeps at it.
    untrue: yes

roles:
  - name: The Lampbearer
    figure: Yelmalio
    about: You carry an empty lamp, and have never once let it touch the ground.
  - name: The Sword
    figure: Humakt
    about: You came to end things, so that the others need not.
  - name: The Rememberer
    figure: Lhankor Mhy
    about: You are the only one who saw daylight. The others think that you exaggerate.
  - name: The Thief
    figure: Eurmal
    about: The village voted to send you. You have chosen to take that as an honour.

entries:
  - name: From the last village
    text: The torches of your supporters go out one by one, until you can't tell that they are there.
  - name: By the old sun road
    by: magical road
    station: The First Camp
    text: The road still remembers where the sun used to go, and it hurries you over a winter of snow.
  - name: Down the returning river
    after: The Rain That Was Owed
    station: The Frozen Market
    text: A fish that owes you a favour is waiting under the ice, and it knows a short cut.

stations:
  - name: The Last Ember
    text: >
      The whole village is in one house, round one coal. When it dies, the headwoman says, they will
      tell the children that it is only night. She gives you the lamp. Each of you must put into it
      something warm, to tempt a flame.
    notes: >
      Ask each player for a memory, and have them roll the Passion behind it. The Hoarder will use
      them in the third winter.
    opponent: The Cold Hearth
    roll: Love, Loyalty, Devotion or Fire
    outcomes:
      - name: won
        text: The lamp grows a little heavier, and you a little lighter.
        sets: the lamp holds a memory
        changes: {Hero Points: 1}
    guided:
      text: What memory do you give it? Keep it in mind, for you will hear it again.

  - name: The Wind With No Outside
    familiarity: unfamiliar
    text: >
      Beyond the last fence post there is a wind, and it has no other side. It has worn the hills
      flat. It is not angry with you. It would simply like everything to be smooth.
    notes: >
      It can't be hurt, so damage serves only to block. Let the party find that out. Whoever bears
      it for three rounds has passed: end it as won with /combat end. Mutation can take "endless"
      from its description, and then it is an ordinary foe.
    lead: The Sword
    opponent:
      name: The Smoothing Wind
      strength: weak
      immune: yes
    combat: MP
    guided:
      rounds: 3
      won: It loses interest, and goes off to smooth something else.
      lost: It rolls you along until it has forgotten that you were ever rough.
      techniques:
        - {use: Mutation, target: The Smoothing Wind, term: endless, then: can be hurt}

  - name: The First Camp
    rest: long
    text: >
      You dig into a drift, and stand the lamp in the middle as though it gave heat. Somebody
      begins a story about noon. One winter has gone.
    notes: >
      The first leg ends here. Hold /quest ceremony for the second, and then let the party pick its
      road, or let the dice pick if they quarrel.
    choices:
      Toward the voices: The Frozen Market
      Toward the tracks: The Other Lampbearer
    guided:
      leg ends: yes

  - name: The Frozen Market
    familiarity: wholly foreign
    text: >
      Trolls have set up stalls on a sea that froze in the middle of a wave. They sell echoes, old
      shadows and the names of colours. A broker looks you over, and offers to buy your shivering.
    notes: >
      The party needs the way to the Hoard. Trade is honest here, and very sharp. A quester who
      takes an identity that trolls respect, such as Argan Argar, has +40 to cancel the strangeness.
      A sorcerer may Reduce or Tap the broker's Darkness, and is then hunted out of the market. One
      stall sells a wet footprint from a ford where a dead man waits.
    hint: The Guest at the Ford
    opponent:
      name: The Shadow Broker
    contest:
      - Find the one stall that sells directions
      - Learn what a troll thinks that you are worth
      - Sell something that you will miss
      - Leave without accepting a free gift
    expected: lost
    won: The Second Camp
    lost: The Other Lampbearer
    choices:
      Rob the broker: The Broker's Strongbox
    guided:
      text: >
        Somebody here knows the way to the Hoard. One stall has a wet footprint, from a ford where a
        dead man waits.
      won: You have your directions. As you turn to go, you hear something hum under the stall.
      lost: You leave with less than you came with, and follow some tracks in the snow.
      techniques:
        - {use: Tap, target: The Shadow Broker, rune: Darkness}
        - {use: Reduce, target: The Shadow Broker, rune: Darkness}

  - name: The Broker's Strongbox
    text: >
      Under the stall is a box of black ice, and something inside it is humming. It is the name of
      the colour yellow, which nobody has needed for a long time.
    notes: >
      The prize is a word, and gives no power to allocate, but it tells against the Hoarder. Win or
      lose, the party leaves the market at a run.
    opponent: The Lock That Listens
    contest:
      - Think of nothing while the lock listens
      - Lift the lid without letting the hum out
      - Walk away with your mouth full of yellow
    gift:
      name: The Name of Yellow
      from: The Shadow Broker
      stolen: yes
      prize: One word that makes anybody who hears it remember the sun.

  - name: The Other Lampbearer
    text: >
      Four figures come out of the snow, roped together as you are. The first carries an empty lamp,
      and has never once let it touch the ground. "Oh," she says. "There is only one flame, you
      know."
    notes: >
      For a full collision, make her a character of yours, bring her in with /quest join, and give
      her Yelmalio with /figure assign. She will try to force the Lampbearer to be Yinkin, who only
      followed the light, and Refute would leave her faceless. If the collision stays tied, the two
      are merged in one soul. For a shorter scene, use the duel.
    deeds:
      Offer to share the flame: shared the flame
    additions:
      - when: shared the flame
        text: She has plainly never thought of that.
        modifier: +20
    expected: won
    lead: The Lampbearer
    opponents:
      - name: The Other Lampbearer
        armour: 2
      - name: Her Companions
        number: 3
        strength: weak
        notes: They will not strike first.
    combat: DP
    duel: yes
    guided:
      text: They are no villains. Their village is just as cold.
      won: She lowers her lamp, though not to the ground, and her band falls in behind yours.
      lost: They go on ahead. Days later you find their rope, neatly coiled, and nothing else.

  - name: The Second Camp
    rest: short
    text: >
      You camp on black ice. Far down in it, as small as a barley grain, there is something yellow.
      Nobody sleeps. Two winters have gone.
    notes: >
      The second leg ends here. Hold /quest ceremony for the third. Tell the party that what comes
      next needs a wager, so that they can think about what they would stake.
    cameos:
      - role: The Rememberer
        text: It is smaller than you told them. Do you say so?
    guided:
      text: What comes next will need a wager. What would you stake for a light?
      leg ends: yes

  - name: The Stair of Cold
    text: >
      The stair goes down through every winter that there has ever been. On each landing something
      has been left for one of you, and it is just what you wanted.
    notes: Each must pass their own landing. Whoever fails is fetched away from it by the others.
    opponent: Just What You Wanted
    cameos:
      - role: The Lampbearer
        text: There is a shelf, at just the right height to put down a lamp.
        roll: Fire, Truth, Devotion or POW
      - role: The Sword
        text: Everyone whom you ever killed is here, and they forgive you. You need only stay.
        roll: Death, Honor or POW
      - role: The Rememberer
        text: A book proves, beautifully, that there never was a sun.
        roll: Truth, Stasis or INT
      - role: The Thief
        text: A door stands unlocked, with a sign that says that you are trusted.
        roll: Disorder, Illusion or POW
    harm: DP
    outcomes:
      - name: won
        roles: [The Lampbearer, The Rememberer]
        text: You are surer of the light than you were.
        changes: {Truth: 1D6}
      - name: won
        roles: [The Sword, The Thief]
        text: You walk past, and something that has always followed you stays behind.
        changes: {Hero Points: 1}

  - name: The Hoard of Lights
    text: >
      Here is every light that ever went out: candles, hearths, the eyes of old dogs. They hang in
      the ice by the thousand, and the Hoarder goes among them with a cloth. "I only keep what
      people drop," it says.
    additions:
      - when: the lamp holds a memory
        text: Then it speaks in the voice of somebody from the memory that you gave the lamp.
      - when: The Broker's Strongbox was won
        text: You say the name of yellow, and it drops its cloth.
        modifier: +20
    notes: >
      The gift is stolen, which lowers its power, and bound
      to the lamp, which doubles it. A thief with little Fire may tie it to a lesser Rune. The party
      may also give up the lamp's power, and just run off with a spark.
    opponent:
      name: The Hoarder
      strength: strong
      armour: 1
    combat: MP
    gift:
      name: The Winter Lamp
      from: The Hoarder
      rune: Fire
      stolen: yes
      binding: item
      description: A clay lamp whose flame leans toward whoever is coldest.
    won: The Long Way Up
    lost: Home in the Dark
    choices:
      Snatch a spark and run: The Long Way Up
    guided:
      text: Wager for the lamp's whole power, or do without and snatch a spark.

  - name: The Long Way Up
    modifier: +20
    text: >
      Behind you, all the ice in the world turns over in its sleep. You have three winters to cross,
      and a flame no bigger than a fingernail.
    notes: >
      The flame lights the way, which is the scene's +20. Let a different quester take each step,
      and ask how they shelter it.
    additions:
      - when: shared the flame
        text: Four figures are waiting at the top, roped together, with an empty lamp.
    opponent: The Long Cold
    contest:
      - Climb the stair while it melts
      - Cross the market with a light in your hands
      - Give away half of the flame, and see that it is no smaller
      - Walk back through the wind
      - Find one house in all that snow
    lost: Home in the Dark

  - name: The Lit Window
    rest: long
    text: >
      The coal died [1D6+1] days ago, and they have been telling the children that it is only night.
      You open the door. A very small voice asks whether this is morning, and the Rememberer says
      yes.
    notes: The lamp is an item. It can be lent, stolen or broken, and the Hoarder will want it back.
    mends: yes
    next: end

  - name: Home in the Dark
    text: >
      You find the village by the sound of its breathing. The lamp is empty. But it is warm from
      being carried, and they pass it from hand to hand until everyone has had a turn.
    notes: The village lives, barely. Ask each player what their hero says about the light that they saw.
    outcomes:
      - name: Told the truth
        default: yes
        text: It is hard to hear, and they trust you for it.
        changes: {Truth: 1D3}
      - name: Told a kind lie
        text: It keeps them going until spring.
        changes: {Illusion: 1D3}
    guided:
      question: What do you tell them of the light that you saw?
