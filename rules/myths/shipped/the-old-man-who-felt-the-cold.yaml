name: The Old Man Who Felt the Cold
summary: >
  Winter came to the first hall and asked for a place by the fire, and showed no sign of going.
  It is walked once, at home, by a clan that has no other way to reach spring.
notes: >
  The last quest of a saga whose doom is The Winter That Stays, for power factor 2. The clan's
  readiness adds to every roll. Put the players' own people on the benches, by name.

  The truth: he does not know that he is the winter. He thinks that it is following him, and has
  been running from it since the world was young. He must be told, and then somebody must hold him
  until he is warm. All hangs on The Thaw: what the party spares earlier helps there, and what it
  uses up is missed. A lie gets him out of the door, and loses the valley.
power: 2
mends: disaster
lore:
  - Every hall that he has visited sent him on with a kind word. None of them is there now.
  - No telling says that anybody ever touched him.
  - text: He hates a fire, and a big enough one will drive him off.
    untrue: yes

roles:
  - name: The Host
    figure: Orlanth
    about: You invented hospitality, and made no rule about when it stops.
    lines:
      The Long Evening: '"Stay as long as you like," says the Host, from habit, and is kicked.'
      Mud: '"We must do this again," says the Host, and is kicked by everybody.'
  - name: The Hearthkeeper
    figure: Ernalda
    about: You know to a handful what is left, and have been smiling at everybody for weeks.
    lines:
      The Last Log: '"There is plenty more in the shed," says the Hearthkeeper. You burned the shed.'
  - name: The Doorward
    figure: Humakt
    about: You have never told a lie, and so you are seldom asked to speak to guests.
    lines:
      The Telling: '"It is best done in one stroke," says the Doorward. "Most things are."'
  - name: The Nurse
    figure: Chalana Arroy
    about: Everybody else sees the end of the world. You see an old man with a bad colour.
    lines:
      The Knock: '"How long has he had that cough?" says the Nurse.'
      The Thaw: '"Hands and feet first," says the Nurse. "It is going to hurt him. Don''t stop."'

endings:
  - title: The Day That the Eaves Dripped
    when: warmed him; not sent him on
    best: yes
    mends: yes
    epilogue: >
      There will be other winters, but they will be only weather. He goes down the valley in every
      ditch at once, talking the whole way, and he has never been so comfortable. That is why meltwater
      chuckles, and why the first guest of the year is embraced, whoever it is. You told the clan,
      "{the promise}". It is carved over the door now, and visitors ask what it means.
  - title: Warmer Further On
    when: sent him on
    epilogue: >
      You have nine days of drip and birdsong. Then he is at the gate again, with somebody else's
      thatch in his beard. It was no better there, he says; it had just arrived, and those poor people
      all died of it. But you were so kind. He has decided to settle. You told the clan,
      "{the promise}", and nobody is cruel enough to bring it up.
  - title: The Man on the Step
    when: told him
    epilogue: >
      He knows now, and he would not dream of imposing. He sits outside the gate with his back to you,
      trying to be less cold, and it is about forty paces too near. He will never follow anybody again,
      so the rest of the world is safe, and will not know whom to thank. You leave him a bowl each
      night, for as long as you have bowls.
  - title: The Best Chair
    epilogue: >
      He has forgiven you, and the matter is not mentioned again. He keeps the chair by the hearth, and
      holds out his hands to where {the fuel} went, and says that it is a comfort to be among friends
      in such weather. People get up one at a time, quietly, so as not to disturb him, and go to see
      about the carts.

stations:
  - name: The Knock
    text: >
      You have had years to imagine him, and you gave him antlers. He is a thin old man in eleven
      cloaks. Behind him the snow stands as high as the sky, and birds are stuck in it.

      "Let me in, for pity's sake," he says. "There is a terrible winter coming. It has been just
      behind me the whole way."
    notes: He means it. Whoever fails to greet him is still his host, and starts the night chilled.
    questions:
      - name: the promise
        ask: The whole clan is at your back, holding its children. What do you tell them?
        answers:
          - say: Nobody is to die without asking
            text: An old woman puts up her hand, and is told no.
          - say: We have had worse to dinner
            text: Several people look at the same uncle. It gets a laugh, which hangs in the air and tinkles.
          - say: I am frightened too
            text: It goes back through the crowd, and they seem to find it more use than a speech.
    lead: The Host
    opponent: {name: The Draught, strength: weak}
    approaches:
      - do: Give him your own cloak
        roll: Harmony, Loyalty or CHA
        won:
          text: >
            {hero} puts it round him, still warm, and he stops with his mouth open. "What was that?"
            he says. "There was something in it. It's gone now."
          sets: saw him feel it
          changes: {MP: -1}
        lost:
          text: It is stiff before it reaches his shoulders. That makes twelve, and {hero} has none.
          changes: {MP: -2}
      - do: Greet him from a distance
        roll: Air, Stasis or POW
        modifier: +20
        won: >
          {hero} gives the whole greeting, water and salt and blanket, from across the yard. He nods.
          He is used to being welcomed from about there.
        lost: The words freeze halfway, and drop. He picks them up, and reads them, and comes in.
    onward: Show him to the fire
    recap: Winter came to the gate, and begged to be let in out of the cold.

  - name: The Long Evening
    text: >
      He takes the best chair, and the fire leans away from him. It is evening. It goes on being
      evening while the children grow out of their shoes. And he has not come alone: three poor
      relations have slipped in behind him, and are working their way along the benches.
    notes: >
      These are what kills a clan in winter, and all its preparations count here. If the hall is held,
      the clan has the heart to help at the end. Seed that is eaten, or a scapegoat, is missed there.
    opponent: {name: The Evening, strength: weak}
    contest:
      - text: Hunger is a big soft girl who sits in everybody's lap. She has noticed the seed corn.
        approaches:
          - do: Serve her a feast of nothing
            roll: Illusion, Earth or CHA
            won: >
              {hero} carves the air, and asks who wants the crackling. The whole clan chews. She is too
              proud to say that she can't see it, and has thirds.
            lost: It is going well until a small boy asks where the food is.
          - do: Open the seed corn
            roll: Fertility or POW
            modifier: +40
            won:
              text: It makes a lovely porridge. She sleeps, and so does everyone, with nothing left to wake up for.
              sets: ate the seed
            lost:
              text: She eats next year in four spoonfuls, and asks about the year after.
              sets: ate the seed
      - text: Grudge is small and neat, and remembers exactly who said what about whose sister.
        approaches:
          - do: Have it all out, by turns
            roll: Truth, Harmony or INT
            won: >
              {hero} passes round a spoon, and only the spoon may speak. There have
              only ever been four quarrels. Grudge goes to look for her coat.
            lost: By the ninth speaker there are several new ones, and a bitten ear.
          - do: Give them somebody to blame
            roll: Disorder, Air or CHA
            modifier: +40
            won:
              text: >
                {hero} mentions the man who left the door ajar. It warms everybody wonderfully. He has a
                bench to himself now.
              sets: named a scapegoat
            lost:
              text: They like the idea so much that each of them picks a different one.
              sets: named a scapegoat
      - text: Sleep comes last, in felt slippers. He says that you might lie down now.
        approaches:
          - do: Start a dance
            roll: Movement, Beast or POW
            won: >
              {hero} hauls up a grandmother, who hauls up another. It is the slowest dance ever seen,
              and everybody who begins it is there at the end.
            lost: Most of them get up. You dance round the others, and try not to see who they are.
          - do: Tell a story, and withhold the end
            roll: Illusion, Death or INT
            won: >
              {hero} gets the bride as far as the locked chest, and stops. Nobody is going to die without
              knowing. Sleep himself asks what was in it.
            lost: They have heard it. Here and there a head goes down, smiling.
      - text: Then you count heads, twice.
        roll: Loyalty, Love or POW
    onward: Go for more wood
    recap:
      won: Hunger, Grudge and Sleep came in with him, and the hall held out against them.
      lost: Hunger, Grudge and Sleep came in with him, and thinned the benches.

  - name: The Woodshed
    rest: short
    text: >
      The small white man is sitting where the wood used to be, winding his string.

      "He doesn't know," he says. "He thinks it's following him. I go ahead and find the warmest hall,
      and he gets there, and it's just arrived. They all tell him it's warmer further on. So he goes
      and looks, and then he comes back to the ones who were nicest."
    notes: >
      This is the fair warning against the lie. The servant was a boy who went out to look for a lamb.
      He has wanted to be asked for a very long time.
    opponent: {name: Long Service, strength: weak}
    approaches:
      - do: Ask why he has never said
        roll: Truth, Harmony or CHA
        won:
          text: >
            "He found me in a drift," says the servant, "and carried me nine miles, to save me. I'd have
            lived, if he had left me." He gives {hero} the string. "There's a knot for every hall."
          sets: has the string
          recap: His servant gave them a string, with a knot for every hall where he had stayed.
        lost: '"It is not my place," says the servant, and shuts like a pond.'
      - do: Pick his pocket
        roll: Darkness, Movement or INT
        won:
          text: >
            {hero} comes away with the string, and no feeling in two fingers. It has a knot for every hall
            that they have stayed at. He looks the other way very hard.
          sets: has the string
          changes: {MP: -1D3}
          recap: They stole his servant's string, with a knot for every hall where he had stayed.
        lost: The pocket is much deeper than he is. {hero} feels a wind in it, and something with fur.
    onward: Go back in
    recap: They learned that he did not know what he was.

  - name: The Last Log
    text: >
      The benches have been burned, and the loom, and the beds. The fire is the size of a mouse, and
      has started to look for a way out. The old man holds his hands to it. "Don't go to any trouble,"
      he says. There are three things left in the hall that would burn.
    notes: Whatever they name is gone for good. Let somebody of the clan speak up for it first.
    questions:
      - name: the fuel
        of: The Hearthkeeper
        ask: What goes on the fire?
        answers:
          - say: the cradle
            text: Everybody here has lain in it. It rocks as it burns, and a big man has to go and stand in the corner.
          - say: the tally sticks
            text: Up goes every debt in the valley. It is noticed who cheers, and who was owed.
          - say: the wooden god
            text: It has been asked for warmth often enough. It goes in face up, and looks glad to be doing something.
    lead: The Hearthkeeper
    opponent: {name: The Dark, strength: weak}
    approaches:
      - do: Nurse it, a splinter at a time
        roll: Earth, Stasis or INT
        won:
          text: >
            {hero} lies on the floor, and feeds it like an orphan lamb. It will last until morning, if
            there is one, and you have all got a little warmth put by in your bones.
          sets: banked the warmth
        lost: It takes one splinter, and turns its face away. After that you know where people are by their teeth.
      - do: Give it one great blaze
        roll: Fire, Air or POW
        modifier: +20
        won:
          text: >
            It roars to the roof, and for the first time he sees the whole hall: all those blue faces, and
            the frost on the floor running outward from his chair. He frowns at that.
          sets: showed him the floor
        lost: It goes up in one breath, like a dandelion. "Was that it?" he says. "I missed it."
    onward: Draw up a stool
    recap: They burned all that they had, and last of all {the fuel}.

  - name: The Telling
    text: >
      "You have been so good," says the old man. "I can't think why it hounds me like this. I never did
      it any harm." A tear rolls down his nose, and rings on the hearthstone. "You're people who have
      been about. Tell me honestly. Is there anywhere that it doesn't come?"
    notes: >
      Let everybody speak. The lie is easy, and ends the saga badly: remind them of the servant's words
      before they roll it. If the truth goes wrong, he has to be outlasted first.
    additions:
      - when: showed him the floor
        text: He keeps glancing at the floor.
        modifier: +20
      - when: saw him feel it
        text: He has the twelfth cloak bunched in his fist.
        modifier: +10
    opponent: His Innocence
    approaches:
      - do: Say it in four words
        roll: Truth, Death or POW
        won:
          text: >
            "You are the winter," says {hero}. He begins to laugh, and looks round for somebody to share
            it with, and there they all are. "Oh," he says. "All those people."
          sets: told him
          recap: They told him, in four words.
        lost: '"That is a wicked thing to say to a guest," he says, and the roof beams crack.'
      - do: Go along the string with him
        roll: Harmony, Earth or INT
        modifier: +20
        when: has the string
        won:
          text: >
            {hero} asks, at each knot, what the weather was like the day before he came. He gets through
            nineteen. At the twentieth he says, "It was haymaking," and puts the string down.
          sets: told him
          recap: They went along the string with him, until he saw it for himself.
        lost: He sees where it is leading, three knots off, and snaps it.
      - do: "Lie to him: it's warmer further on"
        roll: Illusion, Movement or CHA
        modifier: +40
        won:
          text: >
            {hero} describes the next valley, and puts in apricots. His whole face lifts. The servant
            shuts his eyes, and ties another knot.
          sets: sent him on
          recap: They told him that it was warmer further on.
        lost: '"They said that at the last place," he says slowly. "Why does everybody want me to go?"'
    choices:
      See him to the gate: {to: The White Morning, when: sent him on}
      Stop him at the door: {to: The Thaw, when: told him}
      Get the children behind you: {to: The Old Man's Temper, when: not told him; not sent him on}

  - name: The Old Man's Temper
    text: >
      The cloaks come off, one after another, and there is less of him under each and more of something
      else. The roof goes. There is no hall, and no valley, only a white scream with a few people
      standing in it. Somewhere in the middle he is shouting, "There! You see? It has found me again!"
    notes: They need only last until he hears whose voice the wind has. Either side may yield.
    opponent:
      name: The Whole Winter
      strength: weak
      lines:
        - '"Run!" he is calling. "Save yourselves!" Every word takes the skin off.'
        - He stops for breath, and so does the wind. He doesn't notice.
      falls: He coughs, and the blizzard coughs. He tries it again. Then he sits down on the floor, and the snow does too.
      wins: It blows until you can't remember what you had been going to say.
    combat: MP
    approaches:
      - do: Walk into it, toward him
        roll: Air, Beast or POW
        won: "{hero} gains a yard, and keeps it."
        lost: "{hero} is put back against the wall, like a broom."
      - do: Call him by his name
        roll: Truth, Harmony or CHA
        won: '"Winter!" calls {hero}, and he turns round before he can stop himself.'
        lost: The wind takes it, and it is found years later in another country.
    won: The Thaw
    lost: The White Morning
    onward: Dig yourselves out
    recap:
      won: He would not have it, and raged, until he heard that the storm had his own cough.
      lost: He would not have it, and blew the roof off.

  - name: The Thaw
    sets: told him
    text: >
      He is trying to work the latch. "I'll sit outside," he says. "I shan't be in the way there." It
      would not be nearly far enough. "I only wanted to know what it was like. People speak so well
      of it."

      No fire has ever been able to get near him. But a fire can't put its arms round anybody.
    notes: >
      The saga turns on this contest, so tell them to spend all that they have. If they win he melts,
      and is glad to.
    additions:
      - when: The Long Evening was won
        text: Behind you, the whole clan is getting to its feet.
        modifier: +20
      - when: ate the seed
        text: With no seed, it is hard to believe in spring.
        modifier: -10
      - when: named a scapegoat
        text: One man has still not been asked to come closer.
        modifier: -10
      - when: banked the warmth
        text: You still have what you put by.
        modifier: +10
    opponent: The Oldest Cold
    contest:
      - text: Somebody has to be first.
        approaches:
          - do: Take his hands
            roll: Harmony, Fertility, Honor or CHA
            won: >
              It is like picking up an axe by the edge. {hero} holds on, and rubs. "That stings," he says,
              astonished.
            lost: "{hero} holds on for as long as anybody could, and it is about as long as a sneeze."
          - do: Seize him from behind
            roll: Air, Beast, Death or POW
            won: He has been fled from, and prayed to, but never tackled. He goes quite still in the arms of {hero}.
            lost: "{hero} gets an armful of empty cloaks, and a white streak that will never grow out."
      - text: The cold comes up your arms, and asks your heart what it thinks it is doing.
        approaches:
          - do: Call the clan in, by name
            roll: Loyalty, Love or CHA
            won: >
              They come, the ones who voted against you too. They pack round like sheep, and those on the
              inside are passed out as they stiffen, and fresh ones go in.
            lost: You call, and they do try. Some of them have frozen to the floor.
          - do: Think of one hot day
            roll: Fire, Truth or INT
            won: >
              {hero} has one, from childhood, with a wasp in it and a smell of tar. It had been meant to
              last a lifetime. He gets all of it.
            lost: There was a day, and it had a wasp in it. That is all that will come.
      - text: Something is running down your wrists. "I think that I am coming to an end," he says. "Is that usual?"
        approaches:
          - do: Say yes, and hold on
            roll: Death, Truth, Devotion or POW
            won: '"Quite usual," says {hero}. "We all do it." He thinks about that, and leans his whole weight on you.'
            lost: The voice of {hero} shakes, and he takes fright, and clenches.
          - do: Tell him about rivers
            roll: Water, Movement, Earth or INT
            won: >
              {hero} tells him where he will be going: the ford, the mill, the flat country, the sea.
              "South," he says. "All the way?"
            lost: He has only ever seen them lying still, with lids on. It sounds to him like being buried.
      - text: At the very middle of him is one small, hard hailstone. You breathe on it, by turns.
        roll: Air, Fire, Harmony or POW
    won: Mud
    lost: The White Morning
    onward: Open your eyes
    recap:
      won: Then they did what nobody had tried, and held him until he was warm.
      lost: They held him for as long as they could, and it was not long enough.

  - name: Mud
    familiarity: familiar
    rest: long
    sets: warmed him
    text: >
      "Oh," he says. "Oh, I see." And you are all standing in a ring, soaked to the skin, with your arms
      round a heap of wet cloaks.

      Nobody speaks. There is a small noise outside, and then the same noise again. The youngest
      children have to be told what it is. In the doorway a boy with a ball of string is going slowly pink.
    notes: The boy is about nine, and is still looking for a lamb. Let them settle him before the saga's ending.
    questions:
      - name: the boy
        ask: He asks whether anybody has seen a lamb. What do you tell him?
        answers:
          - say: It got home long ago
            text: '"It would," he says. He sits down on the step, and is asleep before anybody can find him a bowl.'
          - say: There will be some along shortly
            text: He says that he will wait, then. He waits for seventy years, and is the best shepherd that you ever have.
    next: end
    recap: He ran out under the door, and it was spring.

  - name: The White Morning
    text: >
      It gets light, in a way. The snow is level with the eaves, and perfectly smooth, and here and there
      a thread of breath goes up from it where a byre used to be. It is the most beautiful thing that
      you have ever seen. The clan has dug its way to the gate, and is waiting to be told what happens now.
    notes: The valley is lost. How much of the clan is lost with it depends on how strong it is.
    questions:
      - name: the last word
        ask: A child asks when it will be spring. What do you say?
        answers:
          - say: It is spring somewhere
            text: She asks how far, and goes to find her other boot.
          - say: I will tell you what it was like
            text: You begin with mud. She doesn't believe the part about the lambs.
    recap: A child asked when it would be spring, and they said, "{the last word}".
