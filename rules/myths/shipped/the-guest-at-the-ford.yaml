name: The Guest at the Ford
kind: This World
summary: >
  The first man who ever died did not know where to go, so he went home. His neighbours had to walk
  him to the river. Walk it through your own village, to lay a ghost or to end a feud.
notes: >
  A quiet quest, for power factor 1 to 3. Choose somebody whom the players knew, and who has not
  stayed buried: that is the Guest. The first stations are in the real village, under mundane rules,
  so any skill can be rolled and Hero Points can't raise a die. The party passes into the Other
  World at the ford.

  The Guest stays because of one thing left unsaid. Decide what it is, or take the best guess that
  the players make. In an ordinary year this myth is a cult ceremony, walked with a straw man and no
  rolls.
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
  - name: The Doorward
    figure: Humakt
    about: You know where the line is between the living and the dead, for you drew it.
  - name: The Guide
    figure: Issaries
    about: You know every road but this one, and you have said that you will find it.
  - name: The Mourner
    figure: Chalana Arroy
    about: You did all that could be done. You go over it every night.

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
    notes: >
      The Guest is mild and puzzled, and does not know that they are dead. Nobody may say so under
      this roof. The Host must get through supper with good manners.
    lead: The Host
    roll: Insight, Charm, Customs, Harmony or CHA
    outcomes:
      - name: won
        text: The Guest thanks you, and says that there was something they had meant to tell somebody.
        changes: {Hero Points: 1}
      - name: lost
        text: You touch their hand while passing the bread.
        changes: {DP: -1D3}
    guided:
      text: >
        It is a neighbour whom you buried last month, and who does not know it. Nobody may say so
        under this roof.

  - name: The Walk Through the Village
    plane: mundane
    text: >
      You suggest a stroll. Shutters close ahead of you all down the street, but not every one.
      The Guest wants to stop at each door, and there are people here who have waited a long time
      to have the last word.
    notes: >
      Name [1D3+1] real neighbours. Each who deals with the party may be pulled into the myth: use
      /quest sideline. They come along as faceless mourners, and will remember it as a dream. A well
      by the road is dry, and a knotted cord hangs down it.
    hint: The Rain That Was Owed
    opponent: {name: The Whole Street, strength: weak}
    contest:
      - text: Settle a small debt that the Guest insists on paying
        roll: Bargain, Evaluate, Harmony or INT
      - text: Get past the Guest's own dog
        roll: Animal Lore, Herd, Beast or DEX
      - text: Keep a child from saying the obvious thing
        roll: Fast Talk, Sing or CHA
      - text: Pass the grave without letting the Guest read it
        roll: Conceal, Orate, Illusion or INT
    expected: won
    won: The Near Bank
    lost: The Guest Understands
    guided:
      text: You pass a dry well, with a knotted cord hanging down it.

  - name: The Guest Understands
    plane: mundane
    text: >
      The Guest stops in the road, and looks for a while at their own hands. Frost runs out from
      their feet to both hedges. "Who let this happen?" they ask, and they turn to the Mourner.
    notes: >
      This is grief, and it sounds like blame. Let the Guest say the unfair things that the Mourner
      has already thought. Spells help here, and so do friends. Win or lose, the Guest walks on
      afterwards.
    lead: The Mourner
    opponent:
      name: The Guest
      strength: weak
    combat: DP
    guided:
      won: The Guest nods slowly, and the frost melts. You all walk on.
      lost: The Mourner has no answer. After a while the Guest walks on, and you follow.

  - name: The Near Bank
    plane: Gray Zone
    rest: short
    text: >
      You have watered cattle at this ford all your life, and it has always had another side.
      Tonight the stepping stones go on and on, under stars that you don't know. Behind you the
      village is as small as a thing in a story.
    notes: >
      The rules of the God Time begin here. Whoever is still faceless may /identify, for a Hero
      Point, and somebody must be Humakt to win the gift at the end. A quester who would rather be
      one of the village's own legends may make them up with /figure invent.
    choices:
      Take the stepping stones: The Stones That Ask
      Call for the ferry: The Ferrywoman
    expected: Take the stepping stones
    additions:
      - when: the fare is a pebble
        text: There is a pebble in the Guest's hand. Somebody knew to put it there.

  - name: The Stones That Ask
    familiarity: unfamiliar
    text: >
      Each stone bears your weight only when you have told it something true about the dead. The
      first few are content with the colour of their eyes. Further out, they want more.
    notes: Have each player say something that their hero never told the Guest. Give +20 if it costs them.
    opponent: The Next Stone
    roll: Truth, Love or Loyalty
    harm: DP
    won: The Middle of the River
    lost: The Ones Who Were Not Walked

  - name: The Ferrywoman
    text: >
      She has built the boat already, though nobody has ever needed it. "One passenger," she says.
      "The rest of you are cargo. And I have not decided yet what the fare is going to be, for
      ever."
    notes: >
      Whatever the Guide agrees to is what the village will put in its graves from now on. If she
      wins it is silver, and the poor will have to swim. Clarification can settle what her boat is
      made of.
    lead: The Guide
    opponent: {name: The Ferrywoman, strength: strong}
    roll: Harmony, Movement, Bargain or CHA
    outcomes:
      - name: won
        sets: the fare is a pebble
    won: The Middle of the River
    lost: The Ones Who Were Not Walked
    guided:
      won: The fare will be a pebble, for ever. Anybody can find a pebble.
      lost: The fare will be silver, for ever, and the poor will have to swim. So will you.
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
    combat: MP
    guided:
      text: They can be fought off. They could also be mourned.
      won: The hands let go, and the faces fall in behind you.
      lost: They pull you under, and you come up far from the bank.
      techniques:
        - {use: Change, target: The Unwalked, term: mourned, then: wins}

  - name: The Middle of the River
    plane: God Time
    familiarity: friendly entity
    text: >
      Here the current runs both ways. The Guest stops, and at last remembers what they came home to
      say. It is quite short. Then they ask whether one of you would mind coming the rest of the
      way.
    notes: >
      Say the unsaid thing now, simply. Then each role has its parting. The Guest means no harm by
      asking, but whoever fails takes a step too far, and leaves something on the other side.
    additions:
      - when: heard the unsaid thing
        text: You know already what they are going to say, and that makes it easier.
        modifier: +20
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
      - name: won
        text: It is said, and you are still on the side of the living.
        changes: {Hero Points: 1}
      - name: lost
        text: One of your feet will always be a little cold.
        changes: {Death: 1D6, Fertility: -1D6}
    won: The Drawing of the Line
    lost: The Place by the Door
    guided:
      text: What they had to say is this. "It was I who left the gate open. I let the boy be blamed."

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
      - Cut the water so that it stays cut
      - Swear to keep to your own side, until your day
      - Turn your back on somebody who is calling your name
    gift:
      name: The Line on the Water
      from: Humakt
      rune: Death
      binding: limited
      description: It has power only over the restless dead.
      declined: The Right Number of Bowls
    guided:
      text: >
        The Guest is at peace, even if nobody dares this. Whoever is Humakt here may wager
        something of their own for the power to do it.

  - name: The Right Number of Bowls
    rest: long
    text: >
      You wade out of an ordinary ford, at an ordinary dawn, among cows. At the house they have kept
      some porridge warm. You count the household and fill the bowls, and it comes out right. It is
      a while before anybody can eat.
    notes: Neighbours who were pulled in wake in their beds, with wet feet.
    mends: yes
    next: end

  - name: The Place by the Door
    text: >
      You come home at dawn, and there is one more set of wet footprints than there should be. The
      Guest is no trouble, and sits very quietly. But the milk never keeps in that house now.
    notes: The Guest stays until the quest is walked again, but the unsaid thing has been said.
    sets: heard the unsaid thing
