name: The Border That Was Run
summary: >
  Hill and Valley both claimed one meadow. They agreed that a runner would leave each hall at
  cockcrow, and the border would lie where the two met. Walk it from either side, to end a feud or
  to win one.
notes: >
  For power factor 1 or 2, and for one party or two. With two, start a quest in each channel, and
  bring one in from the hill and one from the valley. Their roads join at The Spring Between: let
  them meet there, at The Long Meadow and at The Other Runner. With one party, the myth supplies the
  other side.

  The truth, which neither people tells: the two Runners were one woman's children, fostered apart
  as pledges of an older peace. One carried the other uphill to win back some grass, and died of
  it. Each side has mourned that runner as its own ever since.
power: 1
depth: 2
mends: raids, bad spirits
lasting: shared the meadow; fouled the spring
lore:
  - text: Both peoples say that their own Runner was outrun, and that the other side cheated.
    at: The Long Meadow
  - text: In every telling the bargain is kept to the last step, and there is a grave at the end of it.
    at: The Carrying
  - The old woman at the spring had two children, and will tell anyone who lets her finish.
  - text: Whoever drinks first at the spring can't be outrun.
    untrue: yes

roles:
  - name: The Runner
    figure: Orlanth
    about: You were fostered here, and have always had to be a little faster than the others.
  - name: The Waker
    figure: Yelmalio
    about: You have charge of the cock, and of the dawn. If the start is late, it will be your name in the song.
  - name: The Witness
    figure: Lhankor Mhy
    about: You swore to say truly where they met. You also have forty sheep.
  - name: The Herder
    figure: Eiritha
    about: You know what the grass is for. You have never seen a beast stop eating at a border.

entries:
  - name: From the hill
    station: The Hungry Cock
    text: The rite goes cold and thin around you. It is the night before, and you are hill folk.
  - name: From the valley
    station: The Well-Fed Cock
    text: The rite goes warm and damp around you. It is the night before, and you are valley folk.

stations:
  - name: The Hungry Cock
    sets: came from the hill
    text: >
      The hill folk have starved their cock for nine days, so that he will wake early and complain.
      He sits on the roof tree like a bundle of twigs, looking at you. It is still black night. He
      knows very well what you want, and he has terms.
    notes: >
      Ask what the hill needs the meadow for, and let every answer be true. The Waker must get a
      crow out of him. He would do it at once for the Runner's breakfast.
    deeds:
      Give him the Runner's breakfast: fed the cock
    lead: The Waker
    opponent: {name: The Cock, strength: strong}
    roll: Fire, Beast or CHA
    additions:
      - when: shared the meadow
        text: Somebody's grandmother says that it was all settled once. She is told to hush.
    outcomes:
      - name: won
        text: He crows so early that the sun sits up and asks who died.
        sets: started early
        changes: {Hero Points: 1}
    guided:
      text: What does the hill need that meadow for? Say it, and then the Waker must get him to crow.
      lost: He waits for the true dawn, to the very moment, and enjoys it.

  - name: The Stair of Loose Stones
    familiarity: unfamiliar
    text: >
      The way down is a slope of stones that have been meaning to leave for years. As soon as one
      of you moves, they all want to come too. They are delighted, and some are as big as ovens.
    notes: >
      They mean no harm, and do a good deal. Whoever fails reaches the bottom underneath. One old
      stone with two faces stays where it is, and says that it will be sent for.
    opponent:
      name: The Eager Scree
    roll: Movement, Earth, Stasis or POW
    harm: MP
    next: The Spring Between
    guided:
      won: You ride them down like a flock. One old stone with two faces stays behind, to be sent for.
      lost: You reach the bottom first, and the stones arrive on top of you.

  - name: The Well-Fed Cock
    sets: came from the valley
    text: >
      The valley folk have feasted their cock for nine days, so that he will be strong and
      grateful. He lies on a cushion with his feet in the air. Over the hill the sky is going grey,
      and the whole village stands round him, breathing quietly.
    notes: >
      Ask what the valley needs the meadow for, and let every answer be true. The Waker must rouse
      him. Anybody could crow in his place, and only the Witness would know.
    deeds:
      Crow in his place: crowed falsely
    lead: The Waker
    opponent: {name: The Cock, strength: strong}
    roll: Fire, Beast or CHA
    additions:
      - when: shared the meadow
        text: Somebody's grandfather says that it was all settled once. He is given more beer.
    outcomes:
      - name: won
        text: He opens one eye and belches. The Witness rules that it had a tune.
        sets: started early
        changes: {Hero Points: 1}
    guided:
      text: What does the valley need that meadow for? Say it, and then the Waker must rouse him.
      lost: He crows beautifully, a little before lunch.

  - name: The Lane of Kind Neighbours
    familiarity: unfamiliar
    text: >
      The way up is a lane with a gate every ten steps, and an aunt at every gate. Each has baked
      something. Each remembers you when you were so high, and surely you can sit down for a moment.
    notes: >
      It is hard to run from people who love you. Whoever fails has been rude, or has had to eat. The
      last aunt is sitting on an old stone with two faces, which says that it will be sent for.
    opponent:
      name: The Eldest Aunt
    roll: Movement, Harmony, Loyalty or CHA
    harm: DP
    guided:
      won: You kiss every one at a run. An old stone with two faces watches you go, and waits to be sent for.
      lost: You get away at last, full of cake and shame.

  - name: The Spring Between
    familiarity: friendly entity
    rest: short
    text: >
      The two paths touch at a spring, and part again to go round the meadow. An old woman is
      rinsing two small shirts in it. She has set out two cups. "You have your father's knees," she
      tells the Runner. "So has the other one."
    notes: >
      A place of truce, and the first where two parties can meet: let them talk, and size each other
      up. She is the mother of both Runners, and says so only to somebody who stays to hear her out.
      A fouled spring slows the other side. If two parties are playing, give the other one −10 in the race.
    hint: The Rain That Was Owed
    deeds:
      Hear the old woman out: knows of the twin
      Foul the water behind you: fouled the spring
    cameos:
      - role: The Herder
        text: The tracks of both herds come down to this water, and there is no telling them apart.
    additions:
      - when: came from the hill
        text: Below you, somebody is toiling up through the buttercups, with crumbs on their chin.
      - when: came from the valley
        text: Above you, somebody is coming down very fast, in a cloud of gravel.
      - when: fouled the spring
        text: The water tastes of mud, and the shirts will not come clean.
    guided:
      text: She has a long story about her two children, if anyone will stay for it.

  - name: The Long Meadow
    text: >
      Here is the grass that it is all about. It is longer than it looks from either end, and
      sweeter, and every stride that you take is a cow's dinner for ever. From the far side a speck
      has begun to grow.
    notes: >
      Two parties race through this one contest. The story has it that the race is lost, whichever
      side tells it, so a party that knows as much may lose on purpose.
    opponent: {name: The Other Side, strength: strong}
    expected: lost
    additions:
      - when: started early
        text: The dew is still on it, and there are no footprints in the dew.
        modifier: +10
      - when: fouled the spring
        text: The speck has stopped to be sick.
        modifier: +10
      - when: fed the cock
        text: The Runner's stomach has begun to ask about breakfast, but a thin brown bird is running ahead to show the way.
      - when: crowed falsely
        text: The sun was not properly sent for, and has come up in your eyes.
        modifier: -10
    contest:
      - text: Keep your feet in grass that wants you to lie down
        roll: Movement, Air or POW
      - text: Pass the place where your people have always stopped
        roll: Loyalty, Disorder, Beast or POW
      - text: Look at who is coming, and keep running
        roll: Truth, Honor, Air or CHA
    guided:
      won: You meet far over on their side. Nearly all of the meadow lies behind you.
      lost: You meet within sight of your own roofs. Nearly all of the meadow lies behind them.

  - name: The Other Runner
    text: >
      You stand with your hands on your knees, and so does the other. It is like looking into a
      pond. "You started early," you both say. Behind each of you a whole people is coming over the
      grass, picking up sticks.
    notes: >
      A quarrel over who cheated, fought with oaths. With two parties it is lead against lead, and
      if both Runners are Orlanth they collide. Whoever loses must beg for grass, and is given the
      old answer: "As far as you can carry me, you may have back."
    lead: The Runner
    opponent: {name: The Other Runner, strength: strong, armour: 1}
    combat: DP
    additions:
      - when: knows of the twin
        text: You know whose knees those are. It is hard to shout at them, and harder for them to shout back.
        modifier: +10
      - when: crowed falsely
        text: Your own Witness is looking at the ground.
        modifier: -10
    guided:
      won: >
        The other gives way, and begs for a little grass. You hear yourself answer: "As far as you
        can carry me, you may have back."
      lost: >
        You give way, and beg for a little grass. The other answers: "As far as you can carry me,
        you may have back."
      techniques:
        - {use: Change, target: The Other Runner, term: kin, then: wins}

  - name: The Carrying
    text: >
      One Runner takes the other up, and starts to walk. Somehow it is uphill in both directions.
      The two peoples follow, counting the steps aloud. At three hundred the counting grows quieter.
      At five hundred everybody can hear the heart.
    notes: >
      Go slowly. The bearer will not stop, and will die at the thousandth step. Each role answers
      aloud before rolling. If the trial is won, tell them that the oath said where the border would
      lie, and never that beasts must heed it. With two parties, the meadow is shared only if both choose so.
    additions:
      - when: The Other Runner was won
        text: You are the one who is carried. You can feel every step through the other's back.
      - when: The Other Runner was lost
        text: You are the one who carries. Every step is a calf that will live through the winter.
      - when: knows of the twin
        text: The old woman has come too, with one of the shirts.
        modifier: +10
    opponent: {name: The Oath, strength: strong}
    cameos:
      - role: The Runner
        text: The other's breath is in your ear, in time with your own. What do you say?
        roll: Air, Honor, Love or POW
      - role: The Waker
        text: You began this day. Could you tell them that it is over?
        roll: Fire, Truth or CHA
      - role: The Witness
        text: You have the oath by heart. What does it not say?
        roll: Truth, Stasis or INT
      - role: The Herder
        text: Nobody has been minding the herds. Where are they now?
        roll: Beast, Fertility or INT
    outcomes:
      - name: won
        text: For a moment you can't remember which people you came with.
        changes: {DP: 1D6}
      - name: lost
        text: You find that you are still counting.
        changes: {Harmony: -1}
    choices:
      Stop the count: {to: The Stone With Two Faces, sets: shared the meadow}
      Keep to the bargain: The Thousandth Step
    expected: Keep to the bargain
    guided:
      text: The bearer will not stop, and will not live past the thousandth step.
      won: The oath says where the border lies. It never said that beasts must heed it.
      lost: Nobody can think of a way out. But anyone could shout "Enough".

  - name: The Stone With Two Faces
    text: >
      The stone is sent for, and comes grumbling. It will stand here and tell each people that the
      meadow is theirs, and both its mouths will be telling the truth. But it wants to be set by
      somebody who has something to lose.
    notes: >
      The peace holds whether or not anyone wagers. The gift is for a quester who is identified with
      Orlanth, and the card shows the odds.
    opponent: The Old Grudge
    contest:
      - Tell the other side's story, as they would tell it
      - Dig the hole with the one you came to beat
      - Walk home without looking back to check
    gift:
      name: The Second Wind
      from: Orlanth
      rune: Movement
      description: When your breath is gone, somebody far away lends you theirs.
      declined: Two Herds at One Spring
    guided:
      text: >
        The peace holds either way. But whoever is Orlanth here may wager something of their own for
        the other Runner's breath, and could lose both.

  - name: Two Herds at One Spring
    rest: long
    days: 1D3
    text: >
      By evening the herds are so mixed that it will take until autumn to quarrel about it. The old
      woman has filled both cups. There will be [2D6] weddings out of this, and nobody will be able
      to say afterwards who won.
    notes: >
      Both peoples go home with less than they wanted, and the raids stop. Ask each player what they
      tell the neighbour who had counted on the whole meadow.
    mends: yes
    outcomes:
      - name: Told it truly
        default: yes
        text: It is not a popular story, but it lasts.
        changes: {Truth: 1D6}
      - name: Said that they won
        text: So did the other side. Everybody is very pleased.
        changes: {Loyalty: 1D3}
    next: end
    guided:
      question: What do you tell them at home?

  - name: The Thousandth Step
    days: 1D3
    text: >
      The bearer sets the other down quite gently, and then lies down too. They dig the grave on the
      spot, and it is the border. Nobody has ever dared to move it. The old woman folds one of the
      shirts, and puts it away.
    notes: >
      The border is sure, and no raider will cross that grave, so this too mends the trouble. If a
      quester was the bearer, it is the figure who dies: the hero wakes at home, out of breath.
    mends: yes
    additions:
      - when: The Other Runner was lost
        text: You watch them bury you. It is good grass, and your people have it.
      - when: knows of the twin
        text: You knew, and you let the count go on.
    outcomes:
      - name: Stood at the grave
        default: yes
        text: You will always know to the step how far you can go, and what it is worth.
        changes: {Death: 1D6, Harmony: -1D6}
