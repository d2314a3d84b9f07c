name: The Guest at the Ford
kind: This World
summary: >
  The first man who ever died did not know where to go, so he went home. His neighbours had to walk
  him to the river. Walk it through your own village, to lay a ghost or to end a feud.
notes: >
  A quiet quest, for power factor 1 to 3. The Guest is somebody whom the players knew, and who has
  not stayed buried. The first stations are in the real village, under mundane rules, so any skill
  can be rolled and Hero Points can't raise a die. The party passes into the Other World at the ford.

  The Guest stays because of one thing left unsaid: they left a gate open, and let a boy be blamed
  for it. Kind lies make the village easy, but the party will want to be believed in the morning.
  In an ordinary year this myth is a cult ceremony, walked with a straw man and no rolls.
power: 2
mends: bad spirits
lasting: the fare is a pebble; heard the unsaid thing
lore:
  - text: The neighbours got him past his own grave without his reading it.
    at: The Walk Through the Village
  - text: There was no boat in those days. They went by the stones.
    at: The Near Bank
  - What waits in the water only wants to be mourned.
  - text: The dead go quietly, once they are told plainly what they are.
    untrue: yes

roles:
  - name: The Host
    figure: Ernalda
    about: You lay a place for whoever comes. You have never before had to ask one to leave.
    lines:
      The Near Bank: The Host has brought bread for the journey, and does not know whom to give it to.
      The Place by the Door: The Host takes down another bowl, and says that it is no bother.
  - name: The Doorward
    figure: Humakt
    about: You know where the line is between the living and the dead, for you drew it.
    lines:
      One Bowl Too Many: '"I did bar the door," says the Doorward, very low. "It was not that sort of door."'
      The Ferrywoman: '"I only made it sharp," says the Doorward. "I never thought about the travel."'
  - name: The Guide
    figure: Issaries
    about: You know every road but this one, and you have said that you will find it.
    lines:
      The Walk Through the Village: '"Lovely evening for it," says the Guide, who is sweating.'
      The Stones That Ask: '"It is certainly this way," says the Guide, and the first stone sinks a little.'
  - name: The Mourner
    figure: Chalana Arroy
    about: You did all that could be done. You go over it every night.
    lines:
      The Ones Who Were Not Walked: '"Nobody even sent for me," says the Mourner. "Not for any of them."'
      The Right Number of Bowls: The Mourner has fallen asleep at the table, for the first time in a month.

endings:
  - title: The Gate That Was Shut
    when: saw the Guest over; told about the gate; not told a kind lie
    best: yes
    mends: yes
    epilogue: >
      You went down that street with the dead on your arm and never said a false word, and so they
      believe you. It is very quiet. Then somebody goes out to the byre, and comes back with a man of
      thirty who has straw in his hair. His name is Derrin. Several people had to ask. They give him
      the place by the door, and you count the bowls again, and take down one more.
  - title: The Word That Came Too Cheap
    when: saw the Guest over; told about the gate
    mends: yes
    epilogue: >
      They hear you out, and nod. But they heard what else you said last night, and they know how
      kind you are. It is thought very nice of you, to make up something for poor Gate. The dead
      stay dead, and the milk keeps. Only the man in the byre believes you, and he knew already. He
      leaves a cheese on your step.
  - title: The Good Name
    when: saw the Guest over
    mends: yes
    epilogue: >
      The grave of {the guest} is quiet, and people leave flowers on it, and say that there was
      never anybody so careful. You keep the thing that you were told. It is quite small, and you
      find that it goes everywhere with you. One evening, a long time from now, you will come home to
      supper with earth in your hair, and something on your mind.
  - title: The Guest Who Stayed
    epilogue: >
      People get used to anything. There is a place by the door where nobody else sits, and the cat
      goes round it. On some nights {the guest} looks up as if about to speak, and everyone waits,
      and it is only to ask for the salt. The river is still there. It is not a long walk, when
      somebody feels able.

entries:
  - name: At the supper table
  - name: From the hall of the dead
    by: temple
    station: The Near Bank
    text: The temple's back door, which is never opened, is open. The Guest has gone ahead of you.

stations:
  - name: One Bowl Too Many
    plane: mundane
    text: >
      It is dusk, in a house that you know. You count the household and fill the bowls, and there
      is one too few. You count again. Somebody is sitting in the old place by the door, with earth
      in their hair, waiting to be served.

      They don't know, and nobody may tell them under this roof. But the household is listening,
      and will remember whether you are people who say what is so.
    notes: >
      The Guest is mild and puzzled, and asks whether they look pale. The Host must get through
      supper with good manners. Any plain untruth, here or in the street, is a kind lie.
    questions:
      - name: the guest
        ask: You helped to bury them last month. Who is it?
        answers:
          - say: old Orm the thatcher
            text: He has noticed a thin place in your roof, and says that he will see to it next week.
          - say: Aunt Hessa
            text: She runs a finger along the shelf, as she always did, and leaves more dirt than she finds.
          - say: Kenna who kept the bees
            text: She says that the bees have been odd with her lately. Somebody must have told them something.
    lead: The Host
    approaches:
      - do: Say how well they look
        roll: Charm, Illusion or CHA
        modifier: +30
        won:
          text: >
            Never better, says {hero}, and the Guest is so pleased. Round the table, people look at
            {hero} with a new respect, and move their purses.
          sets: told a kind lie
        lost:
          text: Never better, says {hero}, just as a small beetle comes out of the Guest's sleeve.
          sets: told a kind lie
      - do: Give up your own bowl
        roll: Earth, Harmony, Customs or POW
        won:
          text: >
            The Guest holds it until it has frozen, and says that it was just right. There was
            something that they had meant to tell somebody. It will come to them.
          changes: {Hero Points: 1}
        lost:
          text: Their hands touch as the bowl goes over. {hero} will not be warm again before morning.
          changes: {DP: -1D3}
      - do: Ask what brings them
        roll: Insight, Truth or INT
        modifier: -10
        won:
          text: >
            "It was something about a gate," says the Guest, and looks toward the byre, and loses
            it again. {hero} saw the look.
          sets: saw the look
        lost:
          text: '"I live here," says the Guest. "Don''t I?" Nobody can finish their soup.'
          changes: {DP: -1D3}
    onward: Suggest a stroll
    recap: A month after the funeral, {the guest} came home to supper.

  - name: The Walk Through the Village
    plane: mundane
    text: >
      Shutters close ahead of you all down the street, and there is an ear behind every one. The
      Guest takes your arm. It is four hundred steps to the ford, past the dry well with the knotted
      cord, and the Guest has never in their life got down this street without stopping.
    notes: >
      Name [1D3+1] real neighbours. Each who deals with the party may be pulled into the myth: use
      /quest sideline. They come along as faceless mourners, and will remember it as a dream. Make
      sure that the players notice the man in the byre.
    hint: The Rain That Was Owed
    opponent: {name: The Whole Street, ability: 40}
    contest:
      - text: >
          At the byre the Guest stops dead. The man who sleeps there has been called Gate since he
          was ten, and let the wolves in to the lambs.
        approaches:
          - do: Let them look at each other
            roll: Insight, Stasis or POW
            won:
              text: >
                The Guest's mouth works. "Evening," they say at last. "Evening," says Gate. {hero}
                has seen people drop a hot pot with that face.
              sets: saw the look
            lost: It goes on until there is frost on the straw, and nothing is said.
          - do: Keep them moving
            roll: Movement, Intimidate or CHA
            modifier: +10
            won: >
              {hero} steers them by. The Guest walks on with their head turned round, rather further
              than heads go.
            lost: It is like pulling at a gatepost.
      - text: The Guest's own dog is lying in the road. He has not eaten for a month.
        approaches:
          - do: Let him say goodbye
            roll: Beast, Love, Herd or POW
            won: >
              He smells the hand all over, and understands, and is the only one tonight who is simply
              glad. Then he goes home with {hero}'s glove, and has his dinner.
            lost: He gets as far as the smell, and howls.
          - do: Pick him up and carry him
            roll: STR or DEX
            modifier: +20
            won:
              text: He bites {hero} steadily all the way to the smithy, without any malice.
              changes: {DP: -1}
            lost: There turns out to be a good deal more dog than there looked.
      - text: A small girl has got out of bed. "Aren't you dead?" she is about to say.
        approaches:
          - do: Tell her it's somebody else
            roll: Fast Talk, Illusion or CHA
            modifier: +30
            won:
              text: A cousin, says {hero} loudly, from over the hill. All down the street, the shutters take note.
              sets: told a kind lie
            lost:
              text: A cousin, says {hero} loudly. "No it isn't," says the girl.
              sets: told a kind lie
          - do: Strike up a song
            roll: Sing, Harmony or INT
            won: >
              {hero} starts the one about the goat, which no child can leave unfinished. It has
              nineteen verses. The Guest takes the low part.
            lost: She waits politely for the end of the verse, with her breath drawn.
      - text: Ahead is the new grave, with the name facing the road.
        roll: Conceal, Orate, Illusion or INT
    expected: won
    won: The Near Bank
    lost: The Guest Understands
    recap:
      won: They walked their guest down the street, past the dog and the grave, and nobody let it out.
      lost: They tried to walk their guest quietly down the street, but the truth got out.
    guided:
      won: You pass the burying ground in a tight bunch, all pointing out the sunset. "Who's that one for?" says the Guest, but you are by.

  - name: The Guest Understands
    plane: mundane
    text: >
      The Guest stops in the road, and looks for a while at their own hands. Frost runs out from
      their feet to both hedges. "Somebody let this happen," they say, and they turn to the Mourner.
    notes: >
      This is grief, and it sounds like blame. Let the Guest say the unfair things that the Mourner
      has already thought. Spells help here, and so do friends. Win or lose, the Guest walks on
      afterwards.
    lead: The Mourner
    opponent:
      name: The Guest
      strength: weak
      lines:
        - '"You said that it was only a cough."'
        - '"You went home to sleep. I heard the latch."'
        - '"I had not finished. There was something that I had not finished."'
      falls: The Guest nods slowly, and the frost melts. "Was it a good funeral?" It was. You all walk on.
      wins: There is no answer to that. After a while the Guest walks on, and you follow.
    combat: DP
    approaches:
      - do: Tell them how it was
        roll: Truth, Death or INT
        won: >
          {hero} tells it in order, with the basin and the candle. It helps to have it in order.
        lost: >
          {hero} gets to the part with the candle, and can't go on.
      - do: Let them rage
        roll: Harmony, Love or POW
        won: >
          {hero} stands in it like a cow in sleet, and it begins to blow over.
        lost: It is all unfair, and {hero} has thought every word of it already.
      - do: Say that it didn't hurt
        roll: Illusion, Charm or CHA
        modifier: +30
        once: yes
        won: {text: The Guest would like to think so. The neighbours heard it through the wall., sets: told a kind lie}
        lost: {text: '"I was there," says the Guest.', sets: told a kind lie}
    onward: Go down to the water
    recap: There was frost in the road, and hard things were said.

  - name: The Near Bank
    plane: Gray Zone
    rest: short
    text: >
      You have watered cattle at this ford all your life, and it has always had another side.
      Tonight the stepping stones go on and on, under stars that you don't know. Behind you the
      village is as small as a thing in a story. The stones are muttering questions to themselves.
      Upstream, somebody is sitting in a new boat, doing sums.
    notes: >
      The rules of the God Time begin here. Whoever is still faceless may /identify, for a Hero
      Point, and it takes Humakt or Issaries to win a gift at the end. A quester who would rather be
      one of the village's own legends may make them up with /figure invent.
    choices:
      Take the stepping stones:
        to: The Stones That Ask
        text: The Guest hitches up their shroud, and says that they never noticed putting this on.
      Call for the ferry:
        to: The Ferrywoman
        text: Your shout goes out over the water, and is the first that ever did.
    expected: Take the stepping stones
    additions:
      - when: the fare is a pebble
        text: There is a pebble in the Guest's hand. Somebody knew to put it there.

  - name: The Stones That Ask
    text: >
      Each stone bears your weight only when you have told it something true about the dead. The
      first few are content with the colour of their eyes. Further out, they want more, and
      {the guest} is right behind you, and has very good hearing.
    notes: Have each player say something that their hero never told the Guest. Give +20 if it costs them.
    additions:
      - when: told a kind lie
        text: The stones have heard about you. They are sitting rather low in the water.
        modifier: -20
    questions:
      - name: the truth
        ask: The next stone wants something that you never told them. What is it?
        answers:
          - say: I was afraid of you
            text: '"Of me?" says the Guest, and is rather pleased.'
          - say: I still have your ladder
            text: '"I know," says the Guest. "I could see it from my bed."'
          - say: I meant to visit
            text: '"It was a long way," says the Guest. It was across the street.'
    opponent: The Next Stone
    approaches:
      - do: Say the rest of it
        roll: Truth, Love or POW
        modifier: +20
        won:
          text: >
            Once {hero} has begun, it all comes, the mean parts too. The stones rise one after another,
            as dry as loaves. It is a great deal to have said.
          changes: {DP: -1D3}
        lost: >
          {hero} means to, and it comes out as something handsome. The stone turns over like a sleeper.
      - do: Speak only good of them
        roll: Loyalty, Harmony or CHA
        won: >
          There is just enough. {hero} gets you on to the last stone with "always returned a pot
          clean", and the Guest is quite overcome.
        lost: It lasts for eleven stones. The twelfth has heard that sort of thing at funerals, and sinks.
    won: The Middle of the River
    lost: The Ones Who Were Not Walked
    recap:
      won: They crossed on stones that bore only the truth, such as "{the truth}".
      lost: They tried the stones that bear only the truth, and went into the river.

  - name: The Ferrywoman
    text: >
      She has built the boat already, though nobody has ever needed it. "One passenger," she says.
      "The rest of you are cargo. And I have not decided yet what the fare is going to be, for
      ever." She is thinking of silver. You are thinking of everybody you know who has never seen any.
    notes: >
      Whatever the Guide agrees to is what the village will put in its graves from now on. If she
      wins it is silver, and the poor will have to swim. Clarification can settle what her boat is
      made of.
    questions:
      - name: the trade
        ask: '"Shall I get much custom, do you think?" she asks.'
        answers:
          - say: Everybody
            text: She laughs, and then sees your face, and looks at the size of her boat.
          - say: Not for a while, I hope
            text: '"That is all right," she says. "I have brought my knitting."'
    lead: The Guide
    opponent: The Ferrywoman
    approaches:
      - do: Show her the sum
        roll: Bargain, Truth or INT
        won: >
          {hero} works it out on the thwart: a very little, times everyone. She has to sit down. The
          fare will be a pebble, for ever. Anybody can find a pebble.
        lost: >
          She follows the sum perfectly, and does it again with silver. That is the fare, for ever,
          and the poor will have to swim. So will you.
      - do: Offer to row
        roll: Movement, Water or POW
        modifier: +20
        won:
          text: >
            Nobody will ever offer again, and she knows it. She lies back and trails her hand, and
            says that a pebble will do. Each stroke takes {hero} about a year.
          changes: {MP: -1D6}
        lost: >
          {hero} rows you twice round the same star. She takes back the oars, says "Silver", and
          puts the cargo over the side.
    outcomes:
      - name: won
        sets: the fare is a pebble
    won: The Middle of the River
    lost: The Ones Who Were Not Walked
    recap:
      won: They beat the Ferrywoman down to a pebble, for everybody, for ever.
      lost: The Ferrywoman set her fare at silver, and they had to swim.
    guided:
      techniques:
        - {use: Clarification, about: what her boat is made of}

  - name: The Ones Who Were Not Walked
    text: >
      The water is full of faces. They died on hillsides and in ditches, with nobody to see them to
      the river, and they have got this far by themselves. They take hold of your ankles. They only
      want to come too.
    notes: >
      They can be fought off. They can also be invited: Change can add "mourned" to the whole crowd,
      and a party that thinks of naming them one by one should win without a blow.
    lead: The Doorward
    opponent:
      name: The Unwalked
      number: 3D6
      strength: weak
      lines:
        - '"I only went out to look for a ewe," says one.'
        - '"They will have kept my supper," says another. "They will be wondering."'
        - The smallest says nothing, and holds on hardest.
      falls: The hands let go, one finger at a time, and you find the bottom with your feet.
      wins: They pull you under, and you come up far from either bank, with the Guest holding your collar.
    combat: MP
    approaches:
      - do: Cut yourselves loose
        roll: Death, Air or POW
        modifier: +20
        won: {text: "It is quick. They look as if they had expected it.", sets: cut the Unwalked}
        lost: There is nothing in them left to cut.
      - do: Ask their names
        roll: Harmony, Truth or CHA
        won: >
          {hero} says each one back. Whoever is named stands up, and falls in behind you.
        lost: They all answer at once, and {hero} goes under in names.
    onward: Wade on
    recap:
      won: They got through the dead whom nobody had walked there.
      lost: The dead whom nobody had walked there dragged them under.
    guided:
      techniques:
        - {use: Change, target: The Unwalked, term: mourned, then: wins}

  - name: The Middle of the River
    plane: God Time
    familiarity: friendly entity
    text: >
      Here the current runs both ways. The Guest stops, and at last remembers what they came home to
      say. It is quite short. "It was I who left the gate open. I let the boy be blamed." Then they
      ask whether one of you would mind coming the rest of the way.
    notes: >
      Say the unsaid thing simply. Then each role has its parting. The Guest means no harm by
      asking, but whoever fails takes a step too far, and leaves something on the other side.
    additions:
      - when: heard the unsaid thing
        text: You have heard it before, and that makes it easier.
        modifier: +20
      - when: saw the look
        text: You had half guessed.
        modifier: +10
      - when: cut the Unwalked
        text: Those whom you cut loose are dragging at the current.
        modifier: -20
    opponent: {name: The Current, strength: strong}
    cameos:
      - role: The Host
        text: Tell them that their place at the table will be given to somebody else.
        roll: Earth, Harmony, Love or CHA
      - role: The Doorward
        text: Tell them that they may not come back.
        roll: Death, Truth, Honor or POW
      - role: The Guide
        text: Admit that you don't know what is over there, and point the way.
        roll: Movement or CHA
      - role: The Mourner
        text: Let go of their hand.
        roll: Harmony, Fertility or POW
    outcomes:
      - name: lost
        text: One of your feet will always be a little cold.
        changes: {Death: 1D6, Fertility: -1D6}
    lost: The Place by the Door
    choices:
      Close the river behind them:
        to: The Drawing of the Line
        when: The Middle of the River was won
        recap: They stayed to make the river a border.
      Mark the way for the next:
        to: The First Milestone
        when: The Middle of the River was won
        recap: They stayed to mark the road for whoever came next.
    recap:
      won: In midstream the Guest owned to an old wrong, and went on alone.
      lost: In midstream the Guest owned to an old wrong, but nobody could bear to let go.
    guided:
      won: >
        "No," says the Guest. "No, of course. You have the milking." They go on by themselves, and
        the water gets shallower, and they begin to walk like somebody much younger.
      lost: >
        Nobody can quite say it. "Well," says the Guest, "perhaps another night," and turns round
        with you, and is so good about it.

  - name: The Drawing of the Line
    text: >
      The Guest climbs the far bank, and does not look round. Now the river must be made to stay a
      border, or they will all be back by breakfast. Somebody has to draw a line on running water.
    notes: >
      This is Humakt's own power, so it takes a quester who is identified with him. It works only on
      the restless dead, and that limit doubles it. The Guest is at peace whether or not anyone
      dares the wager.
    opponent: The River
    contest:
      - text: Cut the water so that it stays cut
        approaches:
          - do: Make one stroke, and mean it
            roll: Death, Truth or POW
            won: The river looks down, and finds that it has two sides. It had always thought of itself as a middle.
            lost: It closes behind the stroke, with a chuckle.
          - do: Find where it is parted already
            roll: Water, Darkness or INT
            won: There is a seam, where the cold water runs beside the warm. {hero} has only to go over it.
            lost: "{hero} follows a likely crease, and it is an eel."
      - text: Swear to keep to your own side, until your day
        approaches:
          - do: Swear it by your name
            roll: Honor, Truth or CHA
            won: "{hero} says it once, not loudly. On the far bank somebody writes it down, and leaves a space for the date."
            lost: "{hero} adds \"unless\", and the river pounces on it."
          - do: Swear it by what you have to live for
            roll: Fertility, Love, Loyalty or POW
            won: The list is longer than {hero} expected, and has plums in it.
            lost: With that quiet bank in sight, {hero} can't think of anything.
      - text: Turn your back on somebody who is calling your name
        approaches:
          - do: Say goodbye first
            roll: Harmony, Death or CHA
            won: "{hero} says it properly, as there was no time to before. The voice says it too, and sounds relieved."
            lost: "{hero} says it, and then thinks of one more thing."
          - do: Walk, and count your steps
            roll: Movement, Stasis or POW
            won: At ninety it might be a curlew. At two hundred it is one.
            lost: "{hero} counts to forty, and is knee-deep, facing the wrong way."
    gift:
      name: The Line on the Water
      from: Humakt
      rune: Death
      binding: limited
      description: It has power only over the restless dead.
      declined: The Right Number of Bowls
    next: The Right Number of Bowls
    onward: Wade home
    guided:
      text: The Guest is at peace, whatever you do now. But stake something of your own, and you might keep the knack.
      won: The line stays where it was put, and the river goes under it.
      lost: The line wavers, and holds, and keeps what you staked on its own side.

  - name: The First Milestone
    text: >
      The Guest climbs the far bank, and does not look round. But there will be others, and not all
      of them will have neighbours. There is a long stone lying in the shallows. Stood on end, with
      an arrow on it, it would save a great deal of wandering.
    notes: >
      This is the power of Issaries, who guides the dead, so it takes a quester who is identified
      with him. The Guest is at peace whether or not anyone dares the wager.
    opponent: The Distance
    contest:
      - text: Stand a stone upright on the last of the ground
        approaches:
          - do: Put your back under it
            roll: Earth, Stasis or POW
            won: It comes up out of the shallows with a long kiss, and {hero} walks it to its place.
            lost: It gets halfway up, and lies down again, on a foot.
          - do: Persuade it that it has prospects
            roll: Harmony, Illusion or CHA
            won: People will be glad to see it, says {hero}. Nobody has ever been glad to see it. It very nearly stands up by itself.
            lost: It has been lying in this river since the Dawn, and has heard offers before.
      - text: Put down how far it is, though it is different for everyone
        approaches:
          - do: Work it out
            roll: Truth, Movement or INT
            won: "{hero} covers the bank with figures, and at last cuts two words: NOT FAR."
            lost: "{hero} gets three answers, and one of them is a colour."
          - do: Ask those who are crossing
            roll: Death, Darkness or CHA
            won: They all say that it was nearer than they thought. {hero} puts that.
            lost: They all answer at once, at length, beginning with where they were born.
      - text: Walk away from a road without seeing where it goes
        approaches:
          - do: Think of the other roads
            roll: Movement, Air or INT
            won: There is one behind the mill that {hero} has never tried. This one will keep.
            lost: "{hero} knows where all the other roads go. That is the trouble."
          - do: Leave it something on account
            roll: Harmony, Devotion or POW
            won: "{hero} puts a penny on the stone, for later. It is easy to leave a place where one has credit."
            lost: "{hero} goes just as far as the bend, to see about the change, and has to be fetched."
    gift:
      name: The Way From Here
      from: Issaries
      rune: Movement
      description: You can tell anybody who is lost, living or dead, which way is theirs.
      declined: The Right Number of Bowls
    onward: Wade home
    guided:
      text: The Guest is at peace, whatever you do now. But stake something of your own, and you might keep the knack.
      won: It stands. Far off on the hillsides, a number of people sit up and look this way.
      lost: It leans, and points a little to the left of the truth. What you staked is under it.

  - name: The Right Number of Bowls
    rest: long
    sets: saw the Guest over
    text: >
      You wade out of an ordinary ford, at an ordinary dawn, among cows. At the house they have kept
      some porridge warm. You count the household and fill the bowls, and it comes out right. It is
      a while before anybody can eat.

      The family have all come, in their good clothes. They have nothing left of {the guest} but a
      good name, and they hope that there was a message.
    notes: >
      Neighbours who were pulled in wake in their beds, with wet feet. The truth shames a grieving
      family and clears the man in the byre, but only a party that told no lies is believed.
    choices:
      Tell them about the gate:
        to: end
        sets: told about the gate
        recap: In the morning they told the village who had left the gate open.
      Say that they sent their love:
        to: end
        recap: In the morning they let the dead keep a good name.

  - name: The Place by the Door
    text: >
      You come home at dawn, and there is one more set of wet footprints than there should be. The
      Guest is no trouble, and sits very quietly, and has forgotten it all again. But the milk never
      keeps in that house now.
    notes: The Guest stays until the quest is walked again, but the unsaid thing has been said.
    sets: heard the unsaid thing
    questions:
      - name: the greeting
        ask: On your way home you pass the man from the byre. What do you say to him?
        answers:
          - say: I know it wasn't you
            text: He goes on forking straw for a while. "Twenty years," he says. "Well. That's one."
          - say: Good morning
            text: He looks behind him, to see who is meant.
    recap: They all came home again, the Guest too.
