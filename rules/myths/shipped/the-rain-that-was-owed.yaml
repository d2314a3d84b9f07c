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

  They carry one cup of water, which would help almost anywhere, and helps most at the end. The
  best ending needs the child left asleep, the right words in the sickroom, and the cloud shared.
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
    lines:
      The River Without Water: '"It was a very small cloud," says the Lender, to nobody.'
      The Smoke Hole: '"I am generally the one who takes roofs off," whispers the Lender.'
      A Thin Rain: '"Next time," says the Lender, "I shall at least ask her name."'
  - name: The Reckoner
    figure: Ernalda
    about: You tied a knot in the tally cord that day. You know what is owed, and what is not.
    lines:
      The Dust Brothers: '"I have been sweeping those out of the hall for years," says the Reckoner.'
      The New Knot: '"Put your finger there," says the Reckoner, and the whole sky does.'
  - name: The Go-Between
    figure: Issaries
    about: You witnessed the loan. Your good name rests on both sides leaving content.
    lines:
      The Empty Cistern: '"I did say that we should get it in writing," says the Go-Between.'
      Old Thirst Stands Up: '"I think that talks have broken down," says the Go-Between.'
  - name: The Cat
    figure: Yinkin
    about: Nobody invited you. You smelled something on the borrower that the others missed.
    lines:
      The Salt Door: The Cat asks to be let in, and then stands there, thinking it over.
      Rain on the Stead: The Cat, who went through all that for this, is under the cart.

endings:
  - title: The Rain That Was Shared
    when: brought the rain; shared the cloud; found the words; not woke the child
    best: yes
    mends: yes
    epilogue: >
      It rains for days, and nobody goes indoors. In spring the cloud grows restless, and you let it
      go, and in autumn it is back, smelling of somebody else's house. That is where seasons come
      from. Years later a tall girl made of clear water comes up through the floor of the cistern,
      and asks if this is the place. She has come about the interest.
  - title: The Rain That Comes Late
    when: brought the rain; shared the cloud
    mends: yes
    epilogue: >
      It rains, and the herd is saved, and over the hills a child is getting better. But Old Thirst
      remembers how you behaved in her house. She keeps the bargain to the letter, and every year
      she keeps the cloud until the last hour of the last day. That is why farmers look at the sky
      like that. Somebody might go again, more gently.
  - title: The Rain That Was Taken
    when: brought the rain
    mends: yes
    epilogue: >
      It rains for days, and the barley stands up, and they make a song about you. It is all true.
      You were owed, and you collected. But the cloud has kept the shape of what it was wrapped
      round, and on still evenings it hangs over the stead with its arms out. Within the year the
      sweetest of your wells goes dry, and nobody else can think why.
  - title: The Loan That Became a Gift
    when: left the cloud
    epilogue: >
      It is a hard year. You eat the plough oxen, and there are people who will not sit by you at
      the fire. You had said "{the meaning}", and it turns out that you meant more. Far away a
      spring is running, and travellers say that it is very good water, and that it asks after you.
  - title: The Dry Year
    epilogue: >
      The sky stays white. The cord goes back on its peg with the knot still in it, and the children
      learn to wash in sand. But a debt does not spoil with keeping, and you know more of the road
      than you did. Some evenings, a long way off, there is a smell of wet stone.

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

      The dairymaid brings you the tally cord, dried stiff, and the stead's last cup of water. "Save
      it for somebody thirstier," she says.
    notes: >
      Whatever the players remember of the borrower is true, and anyone who knows Clarification may
      fix one detail for good. Then the Reckoner reads the tally cord. Its knot is a double one: the
      loan was for two.
    additions:
      - when: shared the cloud
        text: The oldest cowherd says that it always comes back at the turn of the year. It is late.
    questions:
      - name: the borrower
        ask: You were there that day. What do you remember of her?
        answers:
          - say: She never sat down
            text: No, she stood all through the feast, with her face toward the road.
          - say: She had not slept
            text: No, and she kept turning her head, like somebody listening for a noise in the next room.
          - say: She pocketed a honey cake
            text: So she did. It was one of the little ones, in the shape of a duck.
    lead: The Reckoner
    opponent: The Stiff Cord
    approaches:
      - do: Pick at the knot
        roll: Earth, Truth or INT
        won:
          text: >
            It costs {hero} a thumbnail, but there is a second knot inside the first, very small.
            The loan was for two. The cord stirs, and pulls gently toward the river.
          sets: read the cord
          changes: {Hero Points: 1}
        lost: The knot is as hard as a plum stone, and as talkative. You will have to follow the dust.
      - do: Soak it in the last cup
        roll: Water, Earth or INT
        modifier: +30
        won:
          text: >
            The cord drinks it all, and the cows watch. It falls open on a second knot, very small.
            The loan was for two.
          sets: read the cord; spent the cup
        lost:
          text: The cord drinks it all, and swells, and is tighter than ever. The dairymaid takes back her cup.
          sets: spent the cup
    onward: Take the river road
    recap:
      text: The cistern was dry, so they set out to fetch back the chief's cloud.
      won: They set out to fetch back the chief's cloud, with a cord that said it was lent for two.
    guided:
      techniques:
        - {use: Clarification, about: who the borrower was}
      spells:
        Knowledge:
          text: The cord remembers being tied. The borrower asked for a second knot, a small one.
          sets: read the cord

  - name: The River Without Water
    familiarity: unfamiliar
    text: >
      The road is a river that has forgotten its trade. Fish lie in the dust in neat rows, still
      facing upstream, and ask you politely whether it will be long now. One of them has heard of a
      lamp that burns under the ice, and would like to talk about the ice. Ahead, the heat stands
      across the valley like a wall.
    notes: >
      The fish help those who promise to bring them some of the rain. Hold the party to it at the end.
    hint: The Lamp of Three Winters
    additions:
      - when: saw the road
        modifier: +20
    expected: won
    opponent: The Noon
    contest:
      - text: The river splits into a hundred dry channels, and only one of them ever went anywhere.
        approaches:
          - do: Think like water
            roll: Water, Movement or INT
            won: >
              {hero} takes the laziest way at every fork, and it is right every time.
            lost: >
              {hero} leads you briskly up a channel that turns out to be a crack in another channel.
          - do: Promise the fish a visit
            roll: Beast, Harmony or CHA
            modifier: +30
            once: yes
            won:
              text: >
                {hero} swears that you will be back with the rain before you have so much as sat down.
                The fish all turn a little, like needles, to show you the channel.
              sets: promised the fish
            lost:
              text: >
                {hero} swears that you will be back with the rain. The fish are so moved that they all
                give directions at once.
              sets: promised the fish
      - text: It is noon. It has been noon here since spring, and it does not mean to move for you.
        approaches:
          - do: Put your head down and walk
            roll: Air, Fire or POW
            modifier: +20
            won:
              text: >
                {hero} goes in front, and the rest of you walk in that shadow. It is a good deal
                thinner by the other side.
              changes: {MP: -2}
            lost:
              text: The noon leans on {hero}, quite gently, until {hero} sits down.
              changes: {MP: -2}
          - do: Tell it about evening
            roll: Darkness, Illusion or CHA
            won: >
              {hero} tells it about long shadows, and supper, and taking off your boots. The noon
              had no idea. It yawns, and you slip under.
            lost: The noon hears {hero} out, and says that it does not believe in that sort of thing.
      - text: Last comes a lake, shining just off the road. You have to walk past it.
        roll: Truth, Loyalty or POW
    won: The Last Shade
    lost: The Dust Brothers
    recap:
      won: They walked up a dry river, through a noon that had lasted since spring.
      lost: They lost their way on a dry river.
    guided:
      spells:
        Path Watch: {text: "One channel in the hundred has a faint shine on it, like a snail's.", sets: saw the road}
        Farsee: {text: "Far up one channel there is a thorn tree, and it is waving.", sets: saw the road}
        Flight: {text: "From above, the river is a hand, and one finger is pointing.", sets: saw the road}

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
      grows: yes
      lines:
        - '"Stay," they say, in your voices. "You will be one of us sooner or later."'
        - They have started to do your walk. It is unkind, and very like.
        - There are cousins now, and somebody's aunt.
      falls: They settle, grumbling, on your shoulders and in your ears. You will be finding them for weeks.
      wins: They take nothing but your dignity, and blow you on down the road.
    combat: MP
    approaches:
      - do: Scatter them
        roll: Air, Death or POW
        won: >
          {hero} goes through them like a broom through a barn.
        lost: >
          {hero} knocks one in half, and both halves are delighted.
      - do: Stand quite still
        roll: Earth, Stasis or INT
        won: With nobody to copy, they begin to sag at the knees.
        lost: It is going well until {hero} sneezes.
      - do: Throw the last cup
        roll: Water or POW
        modifier: +40
        when: not spent the cup
        once: yes
        won: {text: The eldest brother looks down at himself. He is mud., sets: spent the cup}
        lost: {text: "It makes one dark spot on the road, and then it doesn't.", sets: spent the cup}
    onward: Make for the tree
    recap:
      won: Their own dust got up to fight them, and they laid it.
      lost: Their own dust got up and beat them.
    guided:
      techniques:
        - {use: Change, target: The Brotherhood of Dust, term: damp, then: stops growing}

  - name: The Last Shade
    familiarity: mighty friend
    rest: short
    text: >
      One thorn tree is left in the world, and it shuffles round to keep its shadow over you. It
      wants nothing for this. It has only been a long time since anybody sat down.

      You tell it what you remember: "{the borrower}". "That's her," says the tree. "She had your
      cloud in both arms, like somebody taking soup to a sickbed. It's the white house. Go quietly.
      They have only just got somebody off to sleep."
    notes: >
      A quiet scene, and a good one for giving up POW, which stays under the tree as an echo for
      later questers to meet. Anyone who was left helpless can be carried here: use /quest rescue.
      The warning is meant: at the door and on the roof alike, the surest way in wakes the child.
    cameos:
      - role: The Cat
        text: Under the dust of the borrower's tracks you catch it again. It is the smell of a child.
    deeds:
      Ask the tree how it has been: kept the tree company
    additions:
      - when: kept the tree company
        text: >
          Nobody has ever asked, and it takes a while. "But I get my nights," it finishes. "Not like
          her. I don't suppose that anybody has offered to take a turn."
    choices:
      Knock at the door:
        to: The Salt Door
        text: You beat the dust out of your cloaks, and go up the path like people who are owed something.
      Go over the roof:
        to: The Smoke Hole
        text: You leave your boots with the tree, which has never been trusted with anything before.
    recap: The last tree in the world lent them its shade, and told them to go quietly.

  - name: The Salt Door
    text: >
      The house is white, and cracked like a lip. One shutter is closed, with a rag stuffed in the
      gap. The doorkeeper is a pillar of salt with a pleasant voice, and it has been keeping
      creditors on this step since before there was anything to owe.
    notes: >
      It wears down resolve with one excuse after another. Give +20 for a good answer to one. It
      respects a trade, so any skill may be rolled. Whoever loses is let in all the same, by the
      beggars' door.
    waive: yes
    lead: The Go-Between
    opponent:
      name: The Doorkeeper
      lines:
        - '"She is not at home," says the Doorkeeper. "And she has paid already."'
        - '"And it was a gift," it says. "I remember the ribbon."'
        - '"And it was a different cloud. And who did you say you were?"'
      falls: >
        It opens its mouth, and there is no excuse left in it. "Wipe your feet," it says. "She has
        enough to do."
      wins: >
        You find that you have apologised, and thanked it for its time. It lets you in all the same,
        by the beggars' door.
    combat: DP
    approaches:
      - do: Shout it down
        roll: Air, Disorder or POW
        modifier: +30
        won:
          text: It cracks from the lip downward. Behind the shutter, somebody small begins to cry.
          sets: woke the child
        lost:
          text: It lets the shout go by. Behind the shutter, somebody small begins to cry.
          sets: woke the child
      - do: Agree with every word
        roll: Harmony, Illusion, Bargain or CHA
        won: >
          {hero} agrees so warmly that it has to stop, and think what it can have said wrong.
        lost: >
          {hero} agrees, and agrees, and is halfway down the path before noticing.
      - do: Show it the cord
        roll: Truth, Earth or INT
        modifier: +20
        when: read the cord
        once: yes
        won: It looks at the smaller knot for some time. A little brine runs down its face.
        lost: '"Anybody can tie a knot," it says.'
      - do: Mention your cows
        roll: Beast or INT
        once: yes
        won: Four hundred head, says {hero}, and not a lick of salt since spring. It goes whiter.
        lost: It asks after each of them by name, and that takes the afternoon.
    next: The Sickroom
    onward: Go in
    recap:
      won: At the white house they outlasted a doorkeeper made of salt and excuses.
      lost: At the white house they were sent round to the beggars' door.

  - name: The Smoke Hole
    text: >
      The roof is thatched with dead reeds, and every one of them would love to tell somebody
      that you are here. They grew by a spring once, and have had no news since it stopped. From the
      smoke hole, ten steps up, comes a breath of cool, wet air, and the sound of somebody small
      breathing it.
    notes: They all get in, however it goes. What matters is whether the child sleeps through it.
    additions:
      - when: hushed the reeds
        modifier: +30
    opponent: The Tattling Thatch
    approaches:
      - do: Creep up the ridge
        roll: Darkness, Beast, Move Quietly or POW
        won: >
          {hero} finds the one line of reeds that are not speaking to the others, and you all go up
          it on your toes. You drop in as softly as dew.
        lost:
          text: >
            The reeds draw breath. {hero} chooses the chimney instead, head first, and lands in the
            ash pit without a word. It is the bravest thing that anybody has done all day.
          changes: {MP: -1D6}
      - do: Give the reeds some gossip
        roll: Illusion, Harmony or CHA
        won: >
          {hero} whispers what the north wind was seen doing at midwinter. It goes across the roof
          like a shiver, and while they are all busy with it you climb down the pot chain.
        lost:
          text: >
            They have heard that one. They want something about {hero}, and it has to be true. They
            let you by, but every ditch in the world will know it by autumn.
          changes: {DP: -1D6}
      - do: Jump for it
        roll: Air, Movement or POW
        modifier: +30
        won:
          text: >
            {hero} is through the hole before they can speak. Then they all speak. "Visitors!" screams
            the whole roof, and below it somebody small begins to cry.
          sets: woke the child
        lost:
          text: >
            You come down through the thatch head first, with a good deal of the thatch. Somebody
            small begins to cry.
          sets: woke the child
          changes: {MP: -1D3}
    onward: Follow the cool air
    recap:
      won: They got into the white house by the smoke hole.
      lost: They got into the white house by the roof, and not gracefully.
    guided:
      spells:
        Silence: {text: "The reeds go on talking, with nothing coming out. They are furious.", sets: hushed the reeds}

  - name: The Sickroom
    text: >
      There is your cloud, worn as thin as a shawl, and tucked round a small girl made of clear
      water. You can see the pillow through her. She is a spring, and without it she will be gone by
      evening.

      Old Thirst sits by the bed. She does not get up. "I know what I owe," she says. "Take it off
      her yourself."
    notes: >
      Give this scene time, and let everybody speak before one of them rolls. A cloud can be lent for
      ever, so long as it comes home for part of each year. A win means that Old Thirst believes it.
      After a loss she will still make the bargain, and resent it.
    additions:
      - when: woke the child
        text: The girl is awake, and crying, and she can't spare it.
        modifier: -20
      - when: eased the child
        modifier: +20
    cameos:
      - role: The Lender
        text: It was a fine gesture. You had not thought of it as going anywhere.
    questions:
      - name: the meaning
        of: The Lender
        ask: '"What did you mean," she says, "when you gave it?"'
        answers:
          - say: I meant to be admired
            text: '"Well, you were," says Old Thirst. "For about a mile."'
          - say: I meant you to have it
            text: '"That was in spring," says Old Thirst. "Everybody means things in spring."'
          - say: I meant it to come back
            text: '"So did I," says Old Thirst. "Every morning, I meant it."'
    opponent: {name: The Silence in the Room, strength: strong}
    approaches:
      - do: Give the girl the last cup
        roll: Water, Fertility, Love or POW
        modifier: +30
        when: not spent the cup
        won:
          text: >
            {hero} holds it to her lips, and she rises a finger's breadth. Old Thirst stares. "You
            carried that past the noon," she says. "You could have it half the year, I suppose. If
            it came back."
          sets: found the words; spent the cup
          recap: They gave her the last water that they had.
        lost:
          text: >
            {hero}'s hand shakes, and most of it goes on the blanket. "One cup," says Old Thirst.
            "I have given her rivers." The cloud is yours, to share or to take.
          sets: spent the cup
      - do: Untie the smaller knot
        roll: Earth, Truth or INT
        modifier: +10
        when: read the cord
        won:
          text: >
            "Children don't owe," says {hero}, and pulls it loose. That leaves half a debt, and you
            all see it together: a cloud can be lent for ever, so long as it comes home for half of
            each year.
          sets: found the words
          recap: They struck the child's share off the tally.
        lost: >
          "Don't you do sums over her," says Old Thirst. {hero} puts the cord away. The cloud is
          still yours, to share or to take.
      - do: Take a turn at the bedside
        roll: Harmony, Beast or CHA
        won:
          text: >
            {hero} sits down and takes the fan, and Old Thirst sleeps for the first time since
            spring. "Turns," she says, waking. "I never thought of turns. Could a cloud do that?"
          sets: found the words
          recap: They sat up with her, so that her mother could sleep.
        lost: >
          "That is my chair," says Old Thirst. Nobody finds anything else to say. But the cloud is
          yours, to share or to take.
    choices:
      Share the cloud:
        to: The New Knot
        sets: shared the cloud
        recap: They agreed that the cloud should live half the year in each house.
      Take the cloud:
        to: Old Thirst Stands Up
        text: You think of the cows, and the children at home. You take hold of one corner.
        recap: They had thirsty children of their own, and they reached for it.
      Leave it with her:
        to: A Thin Rain
        sets: left the cloud
        text: >
          You tuck in the corner that had come loose, and say that you must have come to the wrong
          house. Old Thirst does not thank you. She comes as far as the gate, though, and she is
          still standing there when you look back from the tree.
        recap: They left it where it was.
    expected: Take the cloud
    recap: Inside was the cloud, wrapped round the borrower's dying daughter.
    guided:
      spells:
        Heal Body: {text: "It is not a wound, but she runs a little clearer. Her mother sees.", sets: eased the child}
        Restore Health: {text: "It will not last, but she runs a little clearer. Her mother sees.", sets: eased the child}

  - name: The New Knot
    familiarity: friendly entity
    text: >
      The cord is laid on the blanket. Half the year here, and half the year there: nobody has ever
      made such a bargain, and the world will need seasons to keep it. The cloud has been listening.
      It lifts one corner, and sniffs at your hands.
    notes: >
      This is Orlanth's own power, so it takes a quester who is identified with him. Such challenges
      are very hard, and the card shows the odds. The party goes home with the bargain whether the
      wager is won, lost or declined.
    opponent: The Way Things Have Always Been
    contest:
      - text: Name the debt truly, with nothing left out
        approaches:
          - do: Count it out, drop by drop
            roll: Water, Truth or INT
            won: It comes to one cloud, two summers and an apology. {hero} says the last part twice, and the knot takes it.
            lost: "{hero} loses count somewhere in the second summer. The cord lies there, waiting."
          - do: Own to your own side's part
            roll: Honor, Harmony or CHA
            won: "{hero} says that it was lent to look generous, and that nobody asked what it was for. The cord goes soft enough to tie."
            lost: It comes out as a complaint about the walk.
      - text: Forgive the part that can never be paid
        approaches:
          - do: Blow it off your palm
            roll: Air, Movement or POW
            won: The dead barley and the dry calves go off like thistledown. {hero} had not known that a grudge weighed anything.
            lost: It sticks. {hero} had been looking forward to mentioning it.
          - do: Make it a present to the child
            roll: Love, Fertility, Earth or CHA
            won: "{hero} tucks it under the pillow, where debts turn into something else by morning."
            lost: Old Thirst hands it back. She is not a person who takes presents.
      - text: Teach the cloud the road between two houses
        approaches:
          - do: Run ahead of it, whistling
            roll: Air, Movement, Beast or POW
            won: It follows {hero} to the thorn tree and back, and the third time it gets there first.
            lost: It follows {hero} as far as the door, and then goes back under the bed.
          - do: Tell it the way, by the landmarks
            roll: Water, Truth or INT
            won: Left at the tree, says {hero}, and follow the fish. It repeats this, in drizzle.
            lost: It listens with great attention, and sets off toward the sea.
    gift:
      name: The Returning Rain
      from: Orlanth
      rune: Air
      description: A cloud that knows your voice, and comes back.
      declined: Rain on the Stead
    won: Rain on the Stead
    lost: Rain on the Stead
    onward: Take the cloud home
    recap:
      text: A new knot was tied on it.
      won: A new knot was tied on it, and the cloud learned to come when it was called.
    guided:
      text: The bargain holds even if nobody stands surety. But stake something of your own on it, and the cloud might learn your voice.
      won: It comes to heel, dripping. It will know that voice anywhere.
      lost: It takes what you staked, and buries it somewhere. It will keep the bargain, but it is nobody's dog.

  - name: Old Thirst Stands Up
    text: >
      She keeps on standing up, through the roof and into the white sky. The sweat leaves your
      skin, and the spit leaves your mouth. She is every summer that ever killed anybody, and she
      is still holding a small wet flannel. "Then I will have it out of you," she says.
    notes: >
      The party is within its rights, and she knows it. If they win, the spring dies, and some well
      at home fails within the year. Do not soften that. Either side may yield.
    opponent:
      name: Old Thirst
      strength: strong
      armour: 1
      lines:
        - '"I have drunk seas," she says, "and I did not even like them."'
        - She fights with one hand. The other is shading the bed.
        - '"One more day," she says. "She was better this morning. Anybody could see it."'
      falls: >
        She comes down slowly, like a tent. You lift the cloud off the bed. It weighs nothing at
        all, and you do not look at what is under it.
      wins: She drinks your strength, and sets you outside her door like empty jars.
    combat: MP
    approaches:
      - do: Call up the storm
        roll: Air, Death or POW
        won: It is a dry storm, all grit and temper, but {hero} makes her stagger.
        lost: She breathes in, and that was the storm.
      - do: Name your own children
        roll: Love, Loyalty or CHA
        won: >
          {hero} names them, youngest first. She knows just what each name weighs, and she flinches.
        lost: >
          {hero} gets as far as the third name, and has no spit left for the fourth.
      - do: Keep the bed between you
        roll: Movement, Illusion or INT
        modifier: +30
        once: yes
        won:
          text: She dares not strike there. {hero} knew that she would not.
          changes: {Honor: -1D6}
        lost:
          text: She reaches round it with great care. She has seen what {hero} is.
          changes: {Honor: -1D6}
    won: Rain on the Stead
    lost: A Thin Rain
    onward: Start for home
    recap:
      won: They fought Old Thirst over the bed, and won, and by evening the spring was gone.
      lost: Old Thirst stood up, and put them out of her house.

  - name: Rain on the Stead
    familiarity: familiar
    rest: long
    days: 1D6+1
    sets: brought the rain
    text: >
      The cloud runs ahead of you down the last hill, like a dog that has seen its own gate. The
      first drop hits the bucket, and everybody in the yard hears it. Then the cows begin, all
      together. The dairymaid is standing at the gate with her hair plastered flat, and she would
      like to know what became of her cup.
    notes: >
      A gift may be kept or given to the community, and a hero who keeps it can later make it Rune
      magic for the temple to teach. Whoever goes back to the fish misses the feast, and is missed.
    outcomes:
      - name: Kept their word
        when: promised the fish
        default: yes
        text: You miss the feast, and it is noticed. But the fish go off upstream in rows, and the river will remember.
        changes: {Water: 1D6, Loyalty: -1D3}
      - name: Broke their word
        when: promised the fish
        text: It is a wonderful feast, and you are made much of. But the fish tell everybody.
        changes: {Honor: -1D6, Loyalty: 1D3}
    next: end
    recap: They came home with the rain running ahead of them.
    guided:
      question: The feast is tonight, and the fish are still waiting. Did you go back to them?

  - name: A Thin Rain
    text: >
      You come home with a wisp of cloud that caught on somebody's cloak pin. Wrung out over the
      cistern, it fills [2D6] buckets. It will do for the children and the best cow. The whole stead
      has come out to meet you, and they go on looking up the road behind you for some time.
    notes: >
      The drought eases, and does not end. The debt still stands, so the quest can be walked again
      next year, and those who have been here will have +20 at the ceremony.
    questions:
      - name: the news
        ask: The dairymaid asks where the rest of it is. What do you tell her?
        answers:
          - say: Somebody was thirstier
            text: She opens her mouth, and remembers who said so, and goes to see to the cow.
          - say: It is coming next year
            text: '"Then I had better mend the bucket," she says. She does it very thoroughly.'
    recap: They came home with a wisp of cloud, and said, "{the news}".
