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
  it. Each side has mourned that runner as its own ever since. The best ending needs a fair race,
  the old woman's story, and a way out of the oath. It does not need the race to be won.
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
    lines:
      The Stair of Loose Stones: '"I was carried up here in a basket," says the Runner. "I never asked from where."'
      The Lane of Kind Neighbours: '"None of them is really my aunt," says the Runner. "I came in a basket."'
  - name: The Waker
    figure: Yelmalio
    about: You have charge of the cock, and of the dawn. If the start is late, it will be your name in the song.
    lines:
      The Long Meadow: '"That is my dawn," says the Waker, looking at it. "I think it came out well."'
      The Thousandth Step: '"I could have let everybody sleep," says the Waker.'
  - name: The Witness
    figure: Lhankor Mhy
    about: You swore to say truly where they met. You also have forty sheep.
    lines:
      The Hungry Cock: '"I shall be writing all this down," says the Witness. "I only mention it."'
      The Well-Fed Cock: '"I shall be writing all this down," says the Witness. "I only mention it."'
      The Stone With Two Faces: '"Both true," says the Witness unhappily. "I have checked it twice."'
  - name: The Herder
    figure: Eiritha
    about: You know what the grass is for. You have never seen a beast stop eating at a border.
    lines:
      The Other Runner: '"Same dam," says the Herder. "I would put money on it. Look at the hocks."'
      Two Herds at One Spring: '"I could have told you," says the Herder, "but nobody asks."'

endings:
  - title: Two Shirts on One Line
    when: set the stone; knows of the twin; found a way out; not cheated
    best: yes
    mends: yes
    epilogue: >
      The Witness reads out the whole day, and there is nothing in it to be ashamed of, so both
      peoples are stuck with the peace. You had wanted the meadow for "{the need}", and there turns
      out to be room. The two Runners build one house, by the spring, and race each other to the
      door of it every evening for fifty years. Their mother says that it is always a dead heat. She
      is not even looking.
  - title: The Peace With a Stone in Its Shoe
    when: set the stone
    mends: yes
    epilogue: >
      Nobody died, and the raids stop, and that is a good deal. But something was left unsaid that
      day, or unfairly done, and both sides can feel it when they walk. Every spring the young men
      go out by night and turn the stone a little, and every autumn the old ones turn it back. The
      woman at the spring still sets out two cups. Sometimes one of them is used.
  - title: The Grave That Is the Border
    when: dug the grave
    mends: yes
    epilogue: >
      It is the best-kept border in the world. Hill brings flowers to one side of it, and Valley to
      the other, on different days, and each says that the one who lies there was theirs. You had
      wanted the meadow for "{the need}". The grass is very good, just there, and no beast has ever
      been got to eat it.
  - title: The Race That Is Still to Run
    epilogue: >
      Nobody can agree where the Runners met, or whether they did. Both peoples go home and cut
      fresh sticks. The meadow is left to itself, since neither dares to graze it, and it comes up
      in poppies and larks. In two villages, two cocks are being got ready for next year.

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
      knows very well what you want, and he has terms. Whatever is done today will be read out
      afterwards, in front of both peoples.
    notes: >
      Let every answer about the meadow be true. The Waker must get a crow out of him. He would do
      it at once for the Runner's breakfast, which will be missed in the race.
    questions:
      - name: the need
        ask: What does the hill need that meadow for?
        answers:
          - say: hay, to see the lambs through
            text: Last winter you fed them the thatch, and then the beds.
          - say: one flat place to dance
            text: At the last wedding you lost two cousins over the edge.
          - say: keeping Valley off it
            text: It is an old reason, and has been handed down with great care.
    lead: The Waker
    opponent: The Cock
    roll: Fire, Beast or CHA
    additions:
      - when: shared the meadow
        text: Somebody's grandmother says that it was all settled once. She is told to hush.
    approaches:
      - do: Remind him of his calling
        won:
          text: >
            {hero} speaks of his fathers, and the dark, and who it is that ends it. He crows so early
            that the sun sits up and asks who died.
          sets: started early
          changes: {Hero Points: 1}
        lost: He waits for the true dawn, to the very moment, and enjoys it.
      - do: Give him the Runner's breakfast
        roll: Fertility, Harmony or POW
        modifier: +20
        won:
          text: He eats it all, and the rind, and crows with his mouth full. The Runner watches every bite.
          sets: fed the cock; started early
        lost:
          text: He eats it all, and goes to sleep.
          sets: fed the cock
      - do: Show him a torch
        roll: Illusion, Fire or INT
        modifier: +30
        won:
          text: >
            {hero} raises it slowly from behind the midden, and he falls for it. It is hours till
            morning. There is a small scratching noise, which is the Witness.
          sets: crowed falsely; cheated; started early
        lost:
          text: He has seen dawns, and none of them smelled of mutton fat. The Witness writes it down.
          sets: crowed falsely; cheated
    onward: Run for the valley
    recap: They ran for the hill, at the word of a starved cock.

  - name: The Stair of Loose Stones
    familiarity: unfamiliar
    text: >
      The way down is a slope of stones that have been meaning to leave for years. As soon as one
      of you moves, they all want to come too. They are delighted, and some are as big as ovens.
      Only one old stone with two faces stays where it is. It says, twice, that it will be sent for.
    notes: >
      They mean no harm, and do a good deal. Whoever fails reaches the bottom underneath. The old
      stone knows how oaths are got round.
    opponent: The Eager Scree
    harm: MP
    approaches:
      - do: Ride them down
        roll: Movement, Air or POW
        modifier: +20
        won:
          text: >
            {hero} picks a big one, and you go down like a flock, with the whole hillside bleating
            behind. It is a day before anybody can sit.
          changes: {MP: -2}
        lost: You reach the bottom first, and the stones arrive on top of {hero}.
      - do: Ask the old stone's advice
        roll: Earth, Stasis or INT
        won:
          text: >
            "Go round," says one face. "An oath is like a hill," says the other. "People will go
            over it." {hero} thinks about that, all the way round.
          sets: heeded the stone
        lost: Its two faces disagree, and while {hero} is waiting, the rest of the slope sets off.
    next: The Spring Between
    onward: Follow the sound of water
    recap: Half of the hillside came down with them.

  - name: The Well-Fed Cock
    sets: came from the valley
    text: >
      The valley folk have feasted their cock for nine days, so that he will be strong and
      grateful. He lies on a cushion with his feet in the air. Over the hill the sky is going grey,
      and the whole village stands round him, breathing quietly. Whatever is done today will be read
      out afterwards, in front of both peoples.
    notes: >
      Let every answer about the meadow be true. The Waker must rouse him. Anybody could crow in his
      place, and only the Witness would know.
    questions:
      - name: the need
        ask: What does the valley need that meadow for?
        answers:
          - say: somewhere dry, when it floods
            text: Last spring the cattle spent a week on the roofs, and have not forgotten.
          - say: land for the younger sons
            text: There are thirty of them, and they have taken up the bagpipes.
          - say: keeping Hill off it
            text: It is an old reason, and has been handed down with great care.
    lead: The Waker
    opponent: The Cock
    roll: Fire, Beast or CHA
    additions:
      - when: shared the meadow
        text: Somebody's grandfather says that it was all settled once. He is given more beer.
    approaches:
      - do: Praise the other cock
        won:
          text: >
            {hero} remarks that the hill bird is said to be very fine. He opens one eye and belches.
            The Witness rules that it had a tune.
          sets: started early
          changes: {Hero Points: 1}
        lost: He crows beautifully, a little before lunch.
      - do: Crow in his place
        roll: Illusion, Air or INT
        modifier: +30
        won:
          text: >
            {hero} goes behind the barn, and does it better than he ever has. Everybody cheers. There
            is a small scratching noise, which is the Witness.
          sets: crowed falsely; cheated; started early
        lost:
          text: It would not fool a duck. You set off anyway, and the Witness writes it down.
          sets: crowed falsely; cheated
    onward: Run for the hill
    recap: They ran for the valley, as soon as something had crowed.

  - name: The Lane of Kind Neighbours
    familiarity: unfamiliar
    text: >
      The way up is a lane with a gate every ten steps, and an aunt at every gate. Each has baked
      something. Each remembers you when you were so high, and surely you can sit down for a moment.
      The eldest is sitting on an old stone with two faces. It says, twice, that it will be sent for.
    notes: >
      It is hard to run from people who love you. Whoever fails has been rude, or has had to eat. The
      old stone knows how oaths are got round.
    opponent: The Eldest Aunt
    harm: DP
    approaches:
      - do: Run straight past
        roll: Movement, Disorder or POW
        modifier: +20
        won:
          text: >
            Nobody says a word of reproach. They only stand there, one after another, holding their
            plates. {hero} will be seeing those plates for years.
          changes: {DP: -2}
        lost: The fourth aunt has a crook. {hero} gets away at last, full of cake and shame.
      - do: Sit down for one moment
        roll: Harmony, Loyalty or CHA
        won:
          text: >
            {hero} kisses every one, and takes a slice for later. "An oath is like a gate," remarks
            the stone, from under the aunt. "People forget that there is a hedge."
          sets: heeded the stone
        lost: It is a very deep chair. By the time that {hero} is out of it, a marriage has been arranged.
    onward: Follow the sound of water
    recap: They got past eleven aunts.

  - name: The Spring Between
    familiarity: friendly entity
    rest: short
    text: >
      The two paths touch at a spring, and part again to go round the meadow. An old woman is
      rinsing two small shirts in it. She has set out two cups. "You have your father's knees," she
      tells the Runner. "So has the other one." It is plainly the start of a long story, and every
      word of it will cost you a stride.
    notes: >
      A place of truce, and the first where two parties can meet: let them talk, and size each other
      up. She is the mother of both Runners, and says so only to somebody who stays to hear her out.
      A fouled spring slows the other side. If two parties are playing, give the other one −10 in the race.
    hint: The Rain That Was Owed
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
    choices:
      Hear the old woman out:
        to: The Long Meadow
        sets: knows of the twin
        text: >
          There was a peace once before, she says, and it needed a pledge for each side to keep. She
          had twins. It seemed so handy, to the men. She was told that she could have them back when
          everybody trusted each other, and she has kept their things nice.
        recap: At the spring they stopped for an old woman, and learned that both Runners were hers.
      Drink, and run on:
        to: The Long Meadow
        text: >
          You say that you would love to hear it another time. "Yes," she says, "that is what the
          other one will say." She rinses your cup, and stands it by its fellow, and goes back to
          the shirts.
        recap: At the spring they had no time for an old woman's story.
      Foul the water behind you:
        to: The Long Meadow
        sets: fouled the spring; cheated
        text: >
          It takes only a stick and a little stirring. The old woman lifts the shirts out of the
          way, and watches you do it. "You were always the one who did that," she says. "In the
          bath."
        recap: They fouled the spring, for the other side to drink.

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
        modifier: +20
      - when: fed the cock
        text: The Runner's stomach has begun to ask about breakfast.
        modifier: -10
      - when: crowed falsely
        text: The sun was not properly sent for, and has come up in your eyes.
      - when: knows of the twin
        text: You are late, and you know who the speck is.
        modifier: -10
    contest:
      - text: The grass is warm, and comes up to your waist, and wants you to lie down.
        approaches:
          - do: Outrun the smell of it
            roll: Movement, Air or POW
            won: >
              {hero} takes one breath at the edge and makes it last, and the larks go up on both
              sides like spray.
            lost: >
              {hero} only blinks, and wakes with a buttercup in one ear.
          - do: Think of it as hay
            roll: Beast, Stasis or INT
            won: >
              {hero} reckons it up in cartloads, and who will have to fork them. It loses all its
              charm.
            lost: >
              {hero} thinks of hay, and then of haylofts, and slows to a stroll.
      - text: Here is the peg where your people have always stopped. The course goes round it, the long way.
        approaches:
          - do: Go round the peg
            roll: Honor, Loyalty or CHA
            won: >
              {hero} goes round, with room to spare, and on into grass that nobody of your blood has
              ever trodden. It is just the same.
            lost: Your grandfathers' legs stop at the peg, and {hero} is wearing them.
          - do: Cut the corner
            roll: Disorder, Movement or POW
            modifier: +30
            won: {text: "It saves forty strides. Hardly anybody sees, except the one who is there to see.", sets: cheated}
            lost: {text: "There is a bog in the corner, which is why there was a peg.", sets: cheated}
      - text: The speck has a face now. You have to look at it, and keep running.
        roll: Truth, Honor, Air or CHA
    onward: Get your breath
    recap:
      won: They had the best of the race, and nearly all of the meadow.
      lost: They were outrun, and lost nearly all of the meadow.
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
    opponent:
      name: The Other Runner
      lines:
        - '"I have had to be faster than everybody, all my life," says the other. "You would not understand."'
        - '"I can''t go home without it. They only kept me for this."'
        - The other wipes their nose on their wrist, just as you were about to.
      falls: >
        The other gives way, and begs for a little grass. You hear your own side answer: "As far as
        you can carry me, you may have back."
      wins: >
        You give way, and beg for a little grass. The other answers: "As far as you can carry me,
        you may have back."
    combat: DP
    approaches:
      - do: Stand on the oath
        roll: Truth, Honor or POW
        won: >
          {hero} says it over, word for word, and it is like leaning on a wall.
        lost: The other knows it too, and does the voices.
      - do: Swear you saw them cheat
        roll: Illusion, Air or CHA
        modifier: +30
        once: yes
        won: {text: "It goes home, being just what everybody wanted to hear. It is not true.", sets: cheated}
        lost: {text: Your own Witness is looking at the ground., sets: cheated}
      - do: Mention the knees
        roll: Love, Harmony or INT
        modifier: +20
        when: knows of the twin
        once: yes
        won: The other looks down, and then across, and loses the thread of a very good insult.
        lost: '"Leave my knees out of this," says the other, in your own voice.'
    onward: Watch the lifting
    recap: The Runners quarrelled, and it was sworn that the loser might have back as far as they could carry the winner.
    guided:
      techniques:
        - {use: Change, target: The Other Runner, term: kin, then: wins}

  - name: The Carrying
    text: >
      One Runner takes the other up, and starts to walk. Somehow it is uphill in both directions.
      The two peoples follow, counting the steps aloud. At three hundred the counting grows quieter.
      At five hundred everybody can hear the heart. The bearer will not stop, and will not live past
      a thousand.
    notes: >
      Go slowly, and let everybody speak before one of them rolls. The oath said where the border
      would lie, and never that beasts must heed it. Without a way out of it, stopping the count is
      oath-breaking, and rankles. With two parties, the meadow is shared only if both choose so.
    additions:
      - when: The Other Runner was won
        text: Yours is the one who is carried, and feels every step through the other's back.
      - when: The Other Runner was lost
        text: Yours is the one who carries. Every step is a calf that will live through the winter.
      - when: knows of the twin
        text: The old woman has come too, with one of the shirts.
        modifier: +10
    cameos:
      - role: The Witness
        text: You have the oath by heart, and for the first time you wish that you had not.
    questions:
      - name: the whisper
        of: The Runner
        ask: The other's breath is in your ear, in time with your own. What do you say?
        answers:
          - say: It is only grass
            text: '"I know," says the other. "You tell them."'
          - say: I would have liked you
            text: '"You would not," says the other. "I am just like you."'
          - say: Don't you dare stop
            text: '"No," says the other. It is the first thing that you have agreed on.'
    opponent: {name: The Oath, strength: strong}
    approaches:
      - do: Look for a gap in the oath
        roll: Truth, Stasis or INT
        won:
          text: >
            {hero} goes along it word by word, and there it is. The oath says where the border lies.
            It never said that beasts must heed it.
          sets: found a way out
        lost: It was drawn up by people who hated each other, and there is not a chink in it. But anyone could shout "Enough".
      - do: Point at the herds
        roll: Beast, Fertility or CHA
        won:
          text: >
            Nobody has been minding them. {hero} points, and both peoples turn round. There is one
            herd, all over the meadow, and it has been settling the matter since noon.
          sets: found a way out
        lost: Nobody will look away. Seven hundred, they say. But anyone could shout "Enough".
      - do: Go round, as the stone said
        roll: Earth, Movement or POW
        modifier: +30
        when: heeded the stone
        won:
          text: >
            Nobody swore that it must be a straight line. {hero} takes the bearer's elbow, and leans,
            and the border begins to curve. A border that is a ring has everybody on one side.
          sets: found a way out
        lost: The bearer shakes {hero} off, and goes on as straight as a furrow. But anyone could shout "Enough".
    choices:
      Stop the count:
        to: The Stone With Two Faces
        sets: shared the meadow
        text: It is one voice, and then it is everybody's. The two of them fall in a heap, and both are breathing.
        recap: They stopped the count while both were still alive.
      Keep to the bargain:
        to: The Thousandth Step
        text: An oath is an oath, and it is all that keeps the sticks down. Nine hundred, you say, with the rest.
        recap: They let the count go on.
      Call it a false start:
        to: The Walk Back
        text: It is the one thing that both peoples already believe. The bearer is pulled down at eight hundred and six.
        recap: They had the whole race called void.
    expected: Keep to the bargain
    recap: On the way, one said to the other, "{the whisper}".

  - name: The Stone With Two Faces
    familiarity: mighty friend
    text: >
      The stone is sent for, and comes grumbling. It will stand here and tell each people that the
      meadow is theirs, and both its mouths will be telling the truth. But it would like to be set by
      somebody who has something to lose.
    notes: >
      The peace holds whether or not anyone wagers. The gift is for a quester who is identified with
      Orlanth, and the card shows the odds.
    opponent: The Old Grudge
    contest:
      - text: Tell the other side's story, as they would tell it
        approaches:
          - do: Tell it with yourself as the villain
            roll: Truth, Illusion or CHA
            won: "{hero} does the voices. The other side nods all through, and corrects only the size of the nose."
            lost: "{hero} can't help explaining what the villain really meant."
          - do: Begin with their grandmother's cow
            roll: Harmony, Earth or INT
            won: It turns out that everything follows from the cow. By the end {hero} is rather angry with your own people.
            lost: "{hero} gets the cow's name wrong, and there is a silence."
      - text: Dig the hole with the one you came to beat
        approaches:
          - do: Match them, spade for spade
            roll: Movement, Air or POW
            won: Neither will be the first to stop. It is a far deeper hole than anybody needed, and they climb out holding each other up.
            lost: It becomes a race, and somebody gets a spadeful in the face.
          - do: Take the stony end
            roll: Earth, Stasis, Honor or POW
            won: "{hero} says nothing about it. After a while the other one comes over, and says nothing too, and lifts."
            lost: "{hero} takes the stony end, and sees to it that this is noticed."
      - text: Walk home without looking back to check
        approaches:
          - do: Sing, so as not to listen
            roll: Air, Harmony or CHA
            won: There is a scraping noise behind, and {hero} starts another verse. It was only the stone, getting comfortable.
            lost: Between two verses there is a scraping noise, and {hero}'s head turns by itself.
          - do: Decide that they can have it, if they move it
            roll: Truth, Death, Devotion or POW
            won: It is a long way across a meadow. By the far hedge {hero} is thinking about supper.
            lost: "{hero} only stops to see to a shoe, and only happens to be facing that way."
    gift:
      name: The Second Wind
      from: Orlanth
      rune: Movement
      description: When your breath is gone, somebody far away lends you theirs.
      declined: Two Herds at One Spring
    onward: Go down to the spring
    recap: A stone was set there, which tells each people that the meadow is theirs.
    guided:
      text: The peace holds, whatever you do now. But stake something of your own, and you might share the other Runner's breath.
      won: Across the meadow somebody breathes in, and you feel the good of it.
      lost: The stone goes in crooked, on top of what you staked. "It will do," it says. "It won't," it says.

  - name: Two Herds at One Spring
    rest: long
    days: 1D3
    sets: set the stone
    text: >
      By evening the herds are so mixed that it will take until autumn to quarrel about it. The old
      woman has filled both cups. There will be [2D6] weddings out of this, and nobody will be able
      to say afterwards who won.
    notes: >
      Both peoples go home with less than they wanted, and the raids stop. Ask each player what they
      tell the neighbour who had counted on the whole meadow.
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
    sets: dug the grave
    text: >
      The bearer sets the other down quite gently, and then lies down too. They dig the grave on the
      spot, and it is the border. Nobody has ever dared to move it. The old woman folds one of the
      shirts, and puts it away.
    notes: >
      The border is sure, and no raider will cross that grave, so this too mends the trouble. If a
      quester was the bearer, it is the figure who dies: the hero wakes at home, out of breath.
    additions:
      - when: The Other Runner was lost
        text: You watch them bury your Runner. It is good grass, and your people have it.
      - when: knows of the twin
        text: You knew, and you let the count go on.
    questions:
      - name: the epitaph
        ask: They ask you what should be cut on the marker.
        answers:
          - say: This far
            text: It is short, and the mason is grateful. People lower their voices when they read it.
          - say: Ours
            text: The other people ask for the same, on their side. The mason does it for one fee.
    outcomes:
      - name: Stood at the grave
        default: yes
        text: You will always know to the step how far you can go, and what it is worth.
        changes: {Death: 1D6, Harmony: -1D6}
    next: end
    recap: The bearer died at the thousandth step, and the marker says "{the epitaph}".

  - name: The Walk Back
    days: 1D3
    text: >
      Nobody is dead, and nothing is settled. The two Runners are led off in opposite directions,
      each with a blanket and a great deal of advice. At the edge of the grass they both look round,
      at the same moment, and are both annoyed. The old woman pours one cup back into the spring,
      and then the other.
    notes: Both Runners live, and the feud goes on. The race can be run again next year.
    questions:
      - name: the parting
        ask: There is just time to shout one thing across the meadow. What is it?
        answers:
          - say: Next year
            text: It comes back so quickly that it might be an echo.
          - say: Look after your knees
            text: There is a long pause, and then a very small, rude gesture. It is how you would have done it.
    recap: The last thing that anybody shouted was "{the parting}".
