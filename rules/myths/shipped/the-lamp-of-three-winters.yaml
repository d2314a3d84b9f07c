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
  Lampbearer. They are no villains. Their village is just as cold. The best ending needs the flame
  to be shared with them, and the memory in the lamp never to be spent.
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
    lines:
      The First Camp: The Lampbearer sleeps sitting up, with one arm in the air.
      The Other Lampbearer: >
        "She is holding it wrong," says the Lampbearer. She is holding it exactly the same.
      The Long Way Up: >
        "Walk in front of me," says the Lampbearer, "and be wide."
  - name: The Sword
    figure: Humakt
    about: You came to end things, so that the others need not.
    lines:
      The Wind With No Outside: >
        "I can't end that," says the Sword, with interest. "It hasn't got one."
      The Frozen Market: A troll asks the Sword what he would take for his shadow, and then sees it, and apologises.
      The Second Camp: >
        "If it comes to it," says the Sword, "burn me. I am quite dry."
      The Hoard of Lights: The Sword knows a good many of these lights. He put them out himself.
  - name: The Rememberer
    figure: Lhankor Mhy
    about: You are the only one who saw daylight. The others think that you exaggerate.
    lines:
      The Last Ember: >
        "It used to come up by itself," says the Rememberer. "Every day. Nobody even thanked it."
      The Frozen Market: >
        "That is not green," the Rememberer tells a stallholder. "I knew green."
      The Stair of Cold: >
        "I remember this winter," says the Rememberer. "We thought that it was a bad one."
  - name: The Thief
    figure: Eurmal
    about: The village voted to send you. You have chosen to take that as an honour.
    lines:
      The First Camp: The Thief has stolen the warm side of the drift, and is renting it out.
      The Broker's Strongbox: >
        "I am only going to look at it," says the Thief, "from the inside."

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
      tell the children that it is only night. She gives you the lamp. You must put into it something
      warm, to tempt a flame. "And don't spend it on the road," she says. "You will want to. A flame
      won't stay in a lamp that has nothing to remember."
    notes: >
      Ask each player for a memory. Spending it makes the wind, the market or the stair easy, and
      the flame then never burns well. The Hoarder will use it in the third winter.
    questions:
      - name: the memory
        ask: What memory do you give it?
        answers:
          - say: bread, carried home inside a coat
            text: The clay smells faintly of crust. You try to think whose coat it was, and that has gone in too.
          - say: a dog asleep across both feet
            text: The lamp sighs, and turns round once. Your feet will be cold from now on.
          - say: a stone wall, still warm after sunset
            text: The children ask what a sunset is. You knew a moment ago.
    opponent: {name: The Cold Hearth, strength: weak}
    approaches:
      - do: Give all of it, and forget it
        roll: Love, Loyalty, Devotion or Fire
        won:
          text: The lamp grows a little heavier, and {hero} a little lighter. The headwoman holds it to her cheek, and nods.
          sets: the lamp holds a memory
          changes: {Hero Points: 1}
        lost: It is hard to pour with such cold hands, and much of it spills. The children come and sit on the place.
      - do: Keep a corner of it for yourself
        roll: POW
        modifier: +20
        won: It tears quite neatly. There is enough in the lamp to keep a flame alive, though hardly enough to call one.
        lost: It tears badly, and {hero} is left with the part where it was over. The rest will have to do.
    recap: When the sun was dead, they set out with an empty lamp and the memory of {the memory}.

  - name: The Wind With No Outside
    familiarity: unfamiliar
    text: >
      Beyond the last fence post there is a wind, and it has no other side. It has worn the hills
      flat. It is not angry with you. It would simply like everything to be smooth.
    notes: >
      It can't be hurt, so damage serves only to block. Let the party find that out. Whoever bears
      it for two rounds has passed: end it as won with /combat end. Mutation can take "endless"
      from its description, and then it is an ordinary foe.
    opponent:
      name: The Smoothing Wind
      strength: weak
      immune: yes
      lines:
        - It starts on your corners. "There," it says. "Isn't that easier? You never needed a nose."
        - >
          "The mountains made a fuss too," it says, "and look how restful they are now."
    combat: MP
    approaches:
      - do: Stand there, and be rough
        roll: Death, Earth, Stasis or Honor
        modifier: +20
        won: Every grudge and bad habit that {hero} has is put on the windward side. They wear very well.
        lost: It takes off a scar that {hero} was fond of, and the story with it.
      - do: Bend, and let it go over
        roll: Air, Movement, Harmony or INT
        modifier: +20
        won: It passes over {hero} twice, looking for the edge, like a thumb on an egg.
        lost: It finds an ear that {hero} forgot to fold.
      - do: Warm yourselves at the memory
        roll: POW
        modifier: +50
        won:
          text: For a moment you all have it, as warm as ever. When {hero} shuts the lamp again, there is less.
          sets: spent the memory
        lost:
          text: The wind gets a finger under the lid, and a good deal blows away over the snow.
          sets: spent the memory
    guided:
      rounds: 2
      won: It loses interest, and goes off to smooth something else.
      lost: It rolls you along until it has forgotten that you were ever rough.
      techniques:
        - {use: Mutation, target: The Smoothing Wind, term: endless, then: can be hurt}
    recap:
      won: They outlasted the wind that wore the hills flat.
      lost: The wind rolled them through the first winter like pebbles.

  - name: The First Camp
    rest: long
    text: >
      You dig into a drift, and stand the lamp in the middle, on somebody's knees, as though it gave
      heat. Somebody begins a story about noon. One winter has gone. To the north there are voices,
      haggling. To the east there are tracks: four people, roped together, and one of them walking
      as if she carried something that must not be put down.
    notes: >
      The first leg ends here. Hold /quest ceremony for the second, and then let the party pick its
      road, or let the dice pick if they quarrel.
    questions:
      - name: noon
        ask: The story has come round to you. What do you say that noon was like?
        answers:
          - say: You could see a person before you met them
            text: The others find this rather indecent, and ask what there was left to talk about.
          - say: Everybody had a small darkness of their own, on a lead
            text: They ask what became of them all. You wave a hand at the night. They ran together.
          - say: People used to complain about it
            text: That is going too far, and you are told to go to sleep.
    choices:
      Toward the voices: The Frozen Market
      Toward the tracks: The Other Lampbearer
    guided:
      leg ends: yes

  - name: The Frozen Market
    familiarity: wholly foreign
    text: >
      Trolls have set up stalls on a sea that froze in the middle of a wave. They sell echoes, old
      shadows and the names of colours. One has a wet footprint, from a ford where a dead man waits.
      A broker looks you over. He knows the way to the Hoard, and he offers to buy your shivering.
      Then he sniffs at the lamp, and offers a great deal more.
    notes: >
      The party needs the way to the Hoard. Trade is honest here, and very sharp. A quester who
      takes an identity that trolls respect, such as Argan Argar, has +40 to cancel the strangeness.
      A sorcerer may Reduce or Tap the broker's Darkness, and is then hunted out of the market.
    hint: The Guest at the Ford
    opponent:
      name: The Shadow Broker
      strength: weak
    approaches:
      - do: Sell your shivering, and haggle
        roll: Harmony, Darkness, Bargain or CHA
        won:
          text: He gets it for a good price, and draws you a map on the air. It is odd to be so cold and so still. Under the stall, something hums.
          recap: At the trolls' market they sold their shivering for directions.
        lost:
          text: Somehow {hero} has bought his, as well. You leave with twice the shivering and no map, and follow some tracks in the snow.
          recap: At the trolls' market they were honestly cheated.
      - do: Work it out from what is not for sale
        roll: Truth, Illusion or INT
        won:
          text: There is not one old light on any stall, and no troll will stand with his back to the north. So {hero} has it for nothing. Under the stall, something hums.
          recap: At the trolls' market they learned the way without paying.
        lost:
          text: It turns out that looking is charged for. You leave with less than you came with, and follow some tracks in the snow.
          recap: At the trolls' market they were charged for looking.
      - do: Sell him a taste of the memory
        roll: POW
        modifier: +50
        won:
          text: He holds it in his mouth with his eyes shut, and tells you everything. It was a large taste. Under the stall, something hums.
          sets: spent the memory
          recap: At the trolls' market they sold the best of that memory for directions.
        lost:
          text: He tastes it twice, and says that it is not quite what he was looking for. You follow some tracks in the snow.
          sets: spent the memory
          recap: At the trolls' market they let a broker lick the lamp, for nothing.
    expected: lost
    won: The Second Camp
    lost: The Other Lampbearer
    choices:
      Rob the broker: The Broker's Strongbox
    guided:
      techniques:
        - {use: Tap, target: The Shadow Broker, rune: Darkness}
        - {use: Reduce, target: The Shadow Broker, rune: Darkness}

  - name: The Broker's Strongbox
    modifier: +60
    text: >
      Under the stall is a box of black ice, and something inside it is humming. It is the name of
      the colour yellow, which nobody has needed for a long time. The lock has an ear in place of a
      keyhole, and it keeps whatever a thief leaves behind.
    notes: >
      The prize is a word, and gives no power to allocate, but it tells against the Hoarder. Win or
      lose, the party leaves the market at a run. The broker is busy, which is the +60.
    opponent: The Lock That Listens
    contest:
      - text: Think of nothing while the lock listens
        approaches:
          - do: Think of snow
            roll: Stasis, Darkness or POW
            won: There has been a great deal of it to study. The lock listens to {hero} for a while, and drops off.
            lost: There is a footprint in the snow, and {hero} wonders whose.
          - do: Think like a customer
            roll: Illusion, Harmony or CHA
            won: "{hero} is only looking, and might come back later. The lock has heard it so often that it doesn't hear it."
            lost: "{hero} thinks, very clearly, \"I am not a thief.\""
      - text: Lift the lid without letting the hum out
        approaches:
          - do: Hum the same note
            roll: Air, Harmony or CHA
            won: Nobody can tell where {hero} leaves off and the yellow begins, and neither can the yellow.
            lost: "{hero} is a little flat, and it comes out as brown."
          - do: Lift it by a hair at a time
            roll: Stasis, Movement or INT
            won: It takes most of the winter's afternoon. The hum never notices that it is outdoors.
            lost: A thread of it gets out, and a troll three stalls away sneezes.
      - text: Walk away with your mouth full of yellow
        approaches:
          - do: Stroll, and nod to people
            roll: Illusion, Disorder or CHA
            won: "{hero} even stops to look at some echoes. There is a faint glow about the teeth."
            lost: Somebody wishes {hero} a good night, and manners are manners.
          - do: Keep to the backs of the stalls
            roll: Darkness, Movement or POW
            won: "{hero} goes from shadow to shadow, cheeks shining like a turnip lantern, with a hood over them."
            lost: It is hard to hide in the dark with the sun in your mouth.
    gift:
      name: The Name of Yellow
      from: The Shadow Broker
      stolen: yes
      prize: One word that makes anybody who hears it remember the sun.
      declined: The Second Camp
    next: The Second Camp
    guided:
      won: It tastes of butter and wasps. You dare not open your mouth until the market is out of sight.
      lost: The lock repeats what you were thinking, at the top of its voice. You leave at a run.
    recap:
      won: They stole the name of yellow from under his stall.
      lost: They tried to rob him, and his lock told everybody.
      text: They thought of robbing him, and thought again.

  - name: The Other Lampbearer
    text: >
      Four figures come out of the snow, roped together as you are. The first carries an empty lamp,
      and has never once let it touch the ground. They are no villains. They have a village too, and
      one coal, and children who are being told the same thing. "Oh," she says. "There is only one
      flame, you know."
    notes: >
      For a full collision, make her a character of yours, bring her in with /quest join, and give
      her Yelmalio with /figure assign. She will try to force the Lampbearer to be Yinkin, who only
      followed the light, and Refute would leave her faceless. If the collision stays tied, the two
      are merged in one soul. For a shorter scene, use the duel. An offer to share stands even if
      she doesn't believe it, and so does a threat.
    additions:
      - when: shared the flame
        text: Between the two ropes, the snow has begun to soften.
        modifier: +20
    expected: won
    lead: The Lampbearer
    opponents:
      - name: The Other Lampbearer
        strength: weak
        lines:
          - >
            "We have forty-one people," she says. "How many have you?"
          - She begins to tell you their names, starting with the youngest.
        falls: She lowers her lamp, though not to the ground, and steps out of the path.
        wins: She has had more practice at being cold. They go on ahead, and you follow their tracks.
      - name: Her Companions
        number: 3
        strength: weak
        notes: They will not strike first.
    combat: DP
    duel: yes
    approaches:
      - do: Offer to share the flame
        roll: Harmony, Fire, Truth or CHA
        won:
          text: >
            "Can you do that?" she says. Nobody knows. It has been so long since there were two of anything.
          sets: shared the flame
        lost:
          text: >
            "That is what I would say," she says, "if I meant to keep it." But it is still a promise.
          sets: shared the flame
      - do: Tell her to go home
        roll: Death, Air, Honor or POW
        modifier: +20
        won:
          text: Her arm begins to shake. Whatever happens now, she will never ask {hero} for anything.
          sets: turned her back
        lost:
          text: >
            "To what?" she says. Whatever happens now, she will never ask {hero} for anything.
          sets: turned her back
    recap:
      won: They met another village's lampbearer in the snow, and she gave way.
      lost: They met another village's lampbearer in the snow, and she went first.

  - name: The Second Camp
    rest: short
    text: >
      You camp on black ice. Far down in it, as small as a barley grain, there is something yellow.
      You lie on your faces in a ring, and look at it until your eyelashes freeze to the ice. Nobody
      sleeps. Two winters have gone, and whoever keeps that light will not let it go for nothing.
    notes: >
      The second leg ends here. Hold /quest ceremony for the third. Tell the party that what comes
      next needs a wager, so that they can think about what they would stake.
    cameos:
      - role: The Rememberer
        text: It is smaller than you told them.
    questions:
      - name: the first thing
        ask: If you get it home, what is the first thing that you will look at?
        answers:
          - say: the baby's face
            text: She is three now. You know it very well by hand.
          - say: the inside of the cooking pot
            text: The others ask you not to. Some things have been easier in the dark.
          - say: the painting on the roof beam
            text: The old people say that it is a horse. There has been a feud about it.
    guided:
      leg ends: yes
    recap: In the second winter they saw it, far down in the ice, as small as a barley grain.

  - name: The Stair of Cold
    text: >
      The stair goes down through every winter that there has ever been. On each landing something
      has been left for one of you, and it is just what you wanted.
    notes: >
      Read each role its landing, and let one hero get the party past. Those who linger lose DP, and
      go on.
    opponent: {name: Just What You Wanted, strength: weak}
    harm: DP
    cameos:
      - role: The Lampbearer
        text: There is a shelf, at just the right height to put down a lamp.
      - role: The Sword
        text: Everyone whom you ever killed is here, and they forgive you. You need only stay.
      - role: The Rememberer
        text: A book proves, beautifully, that there never was a sun.
      - role: The Thief
        text: A door stands unlocked, with a sign that says that you are trusted.
    approaches:
      - do: Look straight at it, and say no
        roll: Truth, Death, Fire or Devotion
        won:
          text: It is just as good as it looks, and {hero} says so, and takes the next step down. Something that has always followed you stays behind.
          changes: {Truth: 1D6}
          recap: On the stair of winters they refused what they most wanted.
        lost:
          text: It is a year or so before anybody notices that {hero} has sat down. The rope has to be used.
          recap: On the stair of winters they had to be dragged from what they most wanted.
      - do: Change places, and pass each other's
        roll: Harmony, Disorder, Loyalty or INT
        won:
          text: Other people's longings are only furniture. Each of you leads a friend past, with a hand over their eyes, and {hero} never speaks of what was there.
          changes: {Hero Points: 1}
          recap: On the stair of winters they led each other past what they most wanted.
        lost:
          text: It turns out that {hero} wanted that as well, and had never known.
          recap: On the stair of winters they found new things to want.
      - do: Breathe in the memory, and run
        roll: POW
        modifier: +40
        won:
          text: Beside a real thing, they are all made of frost. You reach the bottom with the last of it on your lips, and the lamp is very light.
          sets: spent the memory
          recap: On the stair of winters they used up the memory, to get past.
        lost:
          text: Now the next landing has {the memory} on it, and the lamp has not. It takes everybody to move {hero}.
          sets: spent the memory
          recap: On the stair of winters they lost the memory out of the lamp.

  - name: The Hoard of Lights
    modifier: +50
    text: >
      Here is every light that ever went out: candles, hearths, the eyes of old dogs. They hang in
      the ice by the thousand, and the Hoarder goes among them with a cloth. "I only keep what
      people drop," it says. "They never come back for them. Put up something of your own, if you
      think that you can hold on to one."
    additions:
      - when: the lamp holds a memory; not spent the memory
        text: One small flame has smelled {the memory}, and is pressing against the ice.
        modifier: +10
      - when: The Broker's Strongbox was won
        text: You say the name of yellow, and it drops its cloth.
        modifier: +20
    notes: >
      The gift is stolen, which lowers its power, and bound to the lamp, which doubles it. A thief
      with little Fire may tie it to a lesser Rune. The lights want to be taken, which is the +50.
      The party may also give up the lamp's power, and just run off with a spark.
    opponent:
      name: The Hoarder
      strength: strong
    contest:
      - text: Get between the Hoarder and the light
        approaches:
          - do: Ask it about its collection
            roll: Harmony, Truth or CHA
            won: Nobody has ever asked. It takes down a glow-worm from the first summer, and turns its back to find the label.
            lost: It tells you. It is still telling you when {hero} notices the ice round both ankles.
          - do: Drop something, for it to keep
            roll: Disorder, Movement, Death or INT
            won: The gleam goes out of {hero}'s eye, on purpose, and rolls away under a shelf. The Hoarder can't help itself.
            lost: It catches the thing without looking round, and thanks you.
      - text: Get the flame out of the ice
        approaches:
          - do: Melt it free with your bare hands
            roll: Fire, Fertility, Devotion or POW
            won: It takes all the warmth that {hero} has been saving for old age. The flame steps across into the lamp like a bird onto a finger.
            lost: The ice takes the warmth, and hangs it up with the rest.
          - do: Call it, as you would a child at dusk
            roll: Love, Air, Beast or CHA
            won: It pretends not to hear, and then it comes all at once, and is in the lamp before {hero} has finished.
            lost: A thousand lights look up, each hoping that it is the one. It is hard to go on after that.
      - text: Keep hold of it, while the Hoarder explains that you will only drop it again
        roll: Fire, Truth, Stasis or POW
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
      won: >
        "You will only drop it again," it says. You say that you expect so. It gives the lamp a last rub with its cloth, and lets go.
      lost: It wipes your fingermarks off the ice. "It will be quite safe here," it says, and the worst is that it will.
    recap:
      won: They stole a flame from the Hoarder, who keeps every light that was ever dropped.
      lost: The Hoarder kept its flame, and what they had staked on it.
      text: They snatched one spark from the Hoarder, and ran.

  - name: The Long Way Up
    modifier: +20
    text: >
      Behind you, all the ice in the world turns over in its sleep. You have three winters to cross,
      and a flame no bigger than a fingernail. The stair is melting, the market has smelled you, and
      beyond them both the wind is waiting, with all the time in the world.
    notes: >
      The flame lights the way, which is the scene's +20. A party that never met the other band can
      still share the flame here. One that turned her back can't.
    additions:
      - when: not turned her back
        text: Four figures are waiting at the top, roped together, with an empty lamp. They don't ask.
    opponent: {name: The Long Cold, strength: weak}
    approaches:
      - do: Give away half of the flame
        roll: Fire, Harmony, Honor or CHA
        modifier: -10
        when: not turned her back
        won:
          text: >
            The two wicks touch, and {hero} can't bear to look. It is no smaller. You all stand
            there, doing the sum again. After that, whenever the wind gets one lamp, you light it from the other.
          sets: shared the flame; lit both lamps
          recap: They gave away half of it, and it was no smaller.
        lost:
          text: The two wicks are a finger apart when the wind arrives. Eight people stand in the dark, and nobody blames {hero}.
          sets: shared the flame
          recap: They tried to share it, and the wind took it between the two lamps.
      - do: Carry it inside your shirt
        roll: Love, Earth, Devotion or POW
        won:
          text: It eats a little of {hero} every day, and leaves a mark like a barley grain. The wind goes through all your pockets, and never thinks of looking there.
          changes: {MP: -1D3}
          recap: One of them carried it home against the skin.
        lost:
          text: You keep it so close, and so safe, that it has no air. Nobody knows on which day it happened.
          recap: They kept it so close that it smothered.
      - do: Outrun the winter
        roll: Movement, Air or Beast
        won:
          text: You cross three winters in nine days, with the flame lying flat behind {hero} like a dog's ears. Where you trod, there will be snowdrops.
          recap: They ran it home across three winters in nine days.
        lost:
          text: You are in sight of the last fence post when {hero} trips. The lamp never touches the ground. The flame does.
          recap: They ran with it as far as the last fence post, and fell.
    lost: Home in the Dark

  - name: The Lit Window
    rest: long
    text: >
      The coal died [1D6+1] days ago, and they have been telling the children that it is only night.
      You open the door. Everybody is much thinner and dirtier than they sounded, and you have never
      seen anything so fine. A very small voice asks whether this is morning, and the Rememberer
      says yes.
    notes: The lamp is an item. It can be lent, stolen or broken, and the Hoarder will want it back.
    sets: brought the light home
    mends: yes
    onward: Put down the lamp
    next: end
    recap: A child asked whether it was morning, and they said yes.

  - name: Home in the Dark
    text: >
      You find the village by the sound of its breathing. The lamp is empty. But it is warm from
      being carried, and they pass it from hand to hand until everyone has had a turn.
    notes: The village lives, barely. Ask each player what their hero says about the light that they saw.
    approaches:
      - do: Tell them the truth
        roll: Truth, Honor or CHA
        won:
          text: There is a light, and you had your hand on it, and you lost it. It is hard to hear, and they trust {hero} for it.
          changes: {Truth: 1D3}
        lost: They listen as far as "there is a light", and the rest is lost in the cheering.
      - do: Tell them a kind lie
        roll: Illusion, Love or CHA
        won:
          text: The sun is on its way, says {hero}, and has only stopped to get its breath. It keeps them going until spring.
          changes: {Illusion: 1D3}
        lost: Nobody believes a word. They ask to hear it again, all the same, most nights.
    onward: Sit down with them
    recap: They came home with an empty lamp, still warm from being carried.

endings:
  - title: Two Windows
    when: brought the light home; lit both lamps; not spent the memory
    best: yes
    mends: yes
    epilogue: >
      You look at {the first thing} for as long as you like. The flame settles down on the memory
      of {the memory}, and never needs oil. That night somebody calls you to the door. Far off across
      the snow, where there has never been anything, there is a yellow speck. That is why nobody may
      refuse a neighbour a light, and some say that it gave the sun the idea.
  - title: The Hungry Flame
    when: brought the light home; spent the memory
    mends: yes
    epilogue: >
      You look at {the first thing}, quickly, for the flame found little in the lamp and is already
      asking for more. It has the benches, and then the loom. That is why fire must be fed, and
      bites the hand that does it. Sometimes people mention {the memory}, and you smile politely,
      and wonder what it was like.
  - title: One Window
    when: brought the light home
    mends: yes
    epilogue: >
      You look at {the first thing} for as long as you like, and the village lives. It is the only
      light in the world. In spring, or what would be spring, a hunter finds another house, a long
      way east, with everybody sitting round the hearth. You keep the shutter closed on that side.
  - title: The Warm Lamp
    epilogue: >
      You have not seen {the first thing}, and it is still only night. But now there are several who
      have seen yellow, and they can't all be exaggerating. The children have a new game, in which
      one of them holds a cup over her head and must never put it down. She is getting very good.
