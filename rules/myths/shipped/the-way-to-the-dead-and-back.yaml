name: The Way to the Dead and Back
summary: >
  When Chalana Arroy first lost a patient, she picked up her bag and went after them. Anybody can
  find the way down. Walk it to quiet the dead, to reach a silent god, or to learn the way up.
notes: >
  The first great quest of any hero, for power factor 4. It is hard, and it has a price: the best
  ending costs somebody 2 POW for good, and gives each quester a way back, which once returns them
  or another hero from death. Tell the players so before they begin.

  Everything on the way down is easy for whoever behaves like the dead. A party that lets the road
  carry it, passes for dead at the gate or eats at the table can't buy the way back. Those who lose
  the climb still come home, by the long way.
power: 4
depth: 3
mends: bad spirits, a god's silence
lasting: marked the road
lore:
  - text: The Healer gave her own name at the gate, and said that she was only visiting.
    at: The Gate of Coats
  - Whoever eats down there is a guest, and the Judge sells nothing to his guests.
  - The road looks quite different from below, unless you have seen it that way already.
  - text: The dead can't tell you from themselves, and no harm comes of letting them think so.
    untrue: yes

roles:
  - name: The Healer
    figure: Chalana Arroy
    about: You said that you would look in again in the morning, and you mean to.
    lines:
      Your Own Funeral: The Healer packs bandages. Somebody starts to explain, and thinks better of it.
      The Gate of Coats: >
        "How long has he been standing on those feet?" the Healer asks.
      The Long Table: >
        "You have a better colour," the Healer tells them, from habit, and then has to look away.
      The Judge's Price: >
        "It is what I would charge," says the Healer, "if I charged."
      The Climb: >
        "Breathe," says the Healer. "It will come back to you. In, and then the other one."
  - name: The Guide
    figure: Issaries
    about: Every road that you ever heard of runs both ways. You take this one personally.
    lines:
      Your Own Funeral: >
        "A road with traffic in one direction," says the Guide, "is only half a road."
      The Road Downhill: >
        "Never trust a road that is doing you a favour," says the Guide. "Look behind you. That is the one we shall need."
      The Long Table: >
        "Nothing on this table has a price," whispers the Guide. "I have never seen anything so dear."
      The Judge's Price: The Guide opens his mouth to haggle, and for once in his life shuts it again.
      The Door From Inside: The Guide is already cutting a mark on the doorpost, with two arrows.
  - name: The First Sword
    figure: Humakt
    about: You opened this road, with one stroke. You have never been to see where it goes.
    lines:
      The Road Downhill: >
        "I had not thought that it would be so wide," says the First Sword. "I only meant it for one."
      The Gate of Coats: The First Sword hangs up his scabbard, and the Porter bows, as one does to the founder.
      The Ward of Those Not Finished: >
        "These were not clean cuts," says the First Sword. "I am sorry. Give me something to carry."
      The Climb: >
        "I will go last," says the First Sword. "They are used to the sight of me."

stations:
  - name: Your Own Funeral
    text: >
      The dead have stopped leaving. They stand about in the yards at dusk, because nobody has ever
      come back to say that the road is safe, and no prayer can get past them. So you are washed,
      and laid on a plank, and your neighbours say nicer things than you expected. The lid of the
      hill is lifted. "Stay awake," says the priest. "Eat nothing. Never let them think that you belong."
    notes: >
      Hold the funeral properly, with a word from each player about another's hero. Whoever is named
      here is waiting at the long table, so ask enough to play them.
    questions:
      - name: the one who went ahead
        ask: Nobody goes down there only for the public good. Whom do you hope to see?
        answers:
          - say: Grandmother
            text: She went in the middle of a sentence, and you have always wanted the rest.
          - say: Little Brother
            text: He was older than you for a while, in your mind. Now he is so much younger.
          - say: the friend who took the other watch
            text: You tossed a knucklebone for it. You have the bone still.
    recap: They were buried alive and politely, and went to look for {the one who went ahead}.

  - name: The Road Downhill
    text: >
      You had expected horrors, but it is the best road that you ever saw. It is smooth and wide,
      and slopes just enough that you need hardly move your legs. Kings and babies and a great many
      sheep are going down it together, all with the same look of having put down something heavy.
      When you glance behind, there is no road at all. There is only hillside.
    notes: >
      A marked road is +20 at the climb. The road will gladly carry them, but whoever is carried sees
      nothing of it, and the Judge will sell them no way back.
    opponent: {name: The Gentle Slope, strength: weak}
    approaches:
      - do: Walk backward, and learn it from below
        roll: Movement, Truth, Stasis or INT
        modifier: +10
        won:
          text: >
            It is nine days of being bumped by sheep. But wherever {hero} has looked at the road it
            stays, out of embarrassment: a thorn tree, a split rock, a bend like an elbow.
          sets: marked the road
          recap: They walked down the road of the dead backward, and learned every bend.
        lost:
          text: Walking backward, {hero} has to look into all the faces that are coming down. By the third day it can't be borne, and you turn round.
          changes: {DP: -1D3}
          recap: They tried to learn the road of the dead, and could not bear the faces.
      - do: Unravel your shroud behind you
        roll: Earth, Harmony, Love or Loyalty
        modifier: +10
        won:
          text: >
            Somebody at home sat up all night to weave this, and put in more than was needed. The
            thread lasts to the very bottom. Now and then {hero} feels a small tug from the other end.
          sets: marked the road
          recap: They unravelled a shroud all down the road of the dead, and somebody held the end.
        lost:
          text: The thread runs out beautifully for six days. On the seventh {hero} notices a sheep, walking alongside, finishing it.
          changes: {DP: -1D3}
          recap: They laid a thread down the road of the dead, and a sheep ate it.
      - do: Let the road carry you
        roll: Death or POW
        modifier: +50
        won:
          text: It is like being a child asleep in a cart. You arrive wonderfully rested, and {hero} could not say whether you had turned left or right.
          sets: slept on the road
          changes: {Hero Points: 1}
          recap: They let the road of the dead carry them, and saw none of it.
        lost:
          text: It is so pleasant that {hero} forgets to breathe, and has to be reminded with a slap. None of you noticed the way.
          sets: slept on the road
          changes: {MP: -1D3}
          recap: They let the road of the dead carry them, and nearly too well.

  - name: The Gate of Coats
    text: >
      At the bottom is a wall of pegs, and on them hangs everything that people can't take in:
      crowns, grudges, a bad hip. The Porter has stood here since the first death, and nobody has
      come to relieve him. He has a slate for residents, and what goes on it never comes off. "One
      thing each on a peg," he says, without looking up. "Dead, are we?"
    notes: >
      Whoever says yes is written on the slate, and can't buy a way back. The living get in whatever
      they roll, but a loss means going through the wall, which costs MP.
    questions:
      - name: the coat
        ask: What do you hang on the peg?
        answers:
          - say: a good name
            text: It is heavier than it looked, and has been let out several times.
          - say: the family temper
            text: It hangs there, twitching. You feel a draught where it used to be.
          - say: the plans for next year
            text: He has a very long row for those.
    opponent: {name: The Porter, strength: weak}
    approaches:
      - do: "Say: alive, and only visiting"
        roll: Truth, Honor, Air or CHA
        won:
          text: >
            He looks up, for the first time in an age. There is no column for that. At last he chalks
            a small mark on his own sleeve, and tells {hero} to be sure and ask for him on the way out.
          sets: befriended the Porter
          recap: At the gate they gave their names as visitors.
        lost:
          text: >
            "Gate's for the dead," he says. "The living can use the wall." It can be done, but it is like being sieved.
          changes: {MP: -1D6}
          recap: At the gate they would not say that they were dead, and had to go through the wall.
      - do: Sit him down, and see to his feet
        roll: Harmony, Fertility, Earth or First Aid
        won:
          text: >
            They are in a shocking state. While {hero} works, the whole line of the dead waits, and
            doesn't mind. "I never saw you," says the Porter, with his eyes shut. "Come by any time."
          sets: befriended the Porter
          recap: At the gate they bathed the Porter's feet, and he let them in unwritten.
        lost:
          text: He has been standing for so long that he doesn't bend, and he takes the offer badly. You go in through the wall, which is like being sieved.
          changes: {MP: -1D6}
          recap: At the gate they offended the Porter, and had to go through the wall.
      - do: Let your jaw hang, and nod
        roll: Death, Illusion or POW
        modifier: +40
        won:
          text: It is alarming how well {hero} does it. The chalk squeaks, once for each of you, and you feel it in your teeth.
          sets: belonged to the dead
          recap: At the gate they passed for dead, and were written on the slate.
        lost:
          text: >
            "You're steaming," says the Porter. "Never mind. It wears off." He writes you all down.
          sets: belonged to the dead
          recap: At the gate they fooled nobody, and were written on the slate all the same.

  - name: The Long Table
    text: >
      It is not a bad place. It is like the end of a wedding, when the music has stopped and nobody
      wants to go. The table runs out of sight both ways, and there, moving up to make room, is
      {the one who went ahead}. "You look tired," they say. They have saved you the end of the loaf,
      the way that you like it. They have been saving it all this time.
    notes: >
      Give this scene as long as it wants. There is no trick: the bread is offered in love. Whoever
      eats belongs here. Refusing costs DP if it goes badly, and never fails to be a refusal.
    questions:
      - name: the unsaid thing
        ask: You have had a long time to think of it. What do you say?
        answers:
          - say: I should have been there
            text: >
              "You were there for all the rest," they say. "It was only the one afternoon."
          - say: We are all right. We got the roof done
            text: They want to know who did the thatching, and what he charged. It is the best talk that you have had in years.
          - say: I am still angry with you
            text: >
              "Oh, good," they say. "I was afraid that you might have stopped."
    opponent: {name: The End of the Loaf, strength: weak}
    approaches:
      - do: Ask them to keep it for you
        roll: Love, Devotion, Harmony or CHA
        won:
          text: >
            They wrap it up again in the same cloth. "It doesn't go stale," they say. "Don't hurry."
            All the way down the hall, {hero} can feel that place being kept.
          changes: {Hero Points: 1}
          recap: At the long table {hero} said, "{the unsaid thing}," and left the bread for another day.
        lost:
          text: They say that of course they understand. They go on holding it out, a little lower, and {hero} has to walk away from that.
          changes: {DP: -1D6}
          recap: At the long table {hero} said, "{the unsaid thing}," and walked away from the bread.
      - do: Get up, and wait on the table
        roll: Fertility, Movement, Loyalty or Honor
        won:
          text: >
            Nobody notices that the one with the jug isn't eating. So {hero} pours for the dead, and
            collects four hundred messages, nearly all about where things were left.
          changes: {Hero Points: 1}
          recap: At the long table {hero} said, "{the unsaid thing}," and served the dead, and ate nothing.
        lost:
          text: The table has no end. When {hero} gets back with the jug, the bench has closed up, and there was no goodbye.
          changes: {DP: -1D6}
          recap: At the long table {hero} said, "{the unsaid thing}," and lost them again in the crowd.
      - do: Take one bite, to be kind
        roll: POW
        modifier: +40
        won:
          text: It is just as it used to be. Nothing hurts any more, and they look so pleased. It is some time before {hero} thinks of standing up.
          sets: belonged to the dead
          changes: {DP: 1D6}
          recap: At the long table {hero} said, "{the unsaid thing}," and ate the bread of the dead.
        lost:
          text: One bite, and then the loaf. The others have to lift {hero} off the bench, which has already begun to fit.
          sets: belonged to the dead
          recap: At the long table {hero} said, "{the unsaid thing}," and ate, and had to be dragged away.
    choices:
      Go up to the head of the table:
        to: The Judge's Price
        text: You say that it is urgent. A laugh goes down the table, from mouth to mouth, out of sight. They have missed that word.
      Follow the sound of coughing:
        to: The Ward of Those Not Finished

  - name: The Ward of Those Not Finished
    modifier: +100
    text: >
      Behind a curtain lie those who died too suddenly to stop hurting. Nobody has come, because
      what would be the use? Chalana Arroy is rolling up her sleeves. "They won't get better," she
      says. "That is no reason. Put something of your own in the basin, and take that row.
      It is a long one, and you still have a hill to climb."
    notes: >
      A natural gift, for a quester who is identified with Chalana Arroy. She works beside them,
      which is the +100. It is a long contest, and Hero Points that are spent here will be missed at the climb.
    cameos:
      - role: The Healer
        text: The third bed is your patient. It is morning, and you have looked in.
    opponent: What Would Be the Use
    contest:
      - text: Draw out a spear that has been there since the first war
        roll: Harmony, Death, First Aid or POW
      - text: Tell a drowned girl that she can stop swimming
        roll: Water, Truth, Love or CHA
      - text: Find the rest of a man who was in the way of a god
        roll: Fertility, Earth, Movement or INT
      - text: Answer the one who keeps asking whether the others got out
        roll: Truth, Illusion, Loyalty or CHA
      - text: Sit with one for whom there is nothing to be done
        roll: Harmony, Fertility, Devotion or POW
    gift:
      name: The Last Visit
      from: Chalana Arroy
      rune: Harmony
      description: Your hands can ease any pain, even one that has outlived its owner.
      declined: The Judge's Price
    guided:
      won: One after another they turn on their sides, like anybody, and sleep. Your hands stay warm.
      lost: There are so many rows. She takes the cloth from you, not unkindly, and goes on by herself.
    recap:
      won: Behind a curtain they nursed those who had died too fast to stop hurting.
      lost: Behind a curtain they tried to nurse the dead, and there were too many.
      text: Behind a curtain they saw the Healer at work, and let it fall again.

  - name: The Judge's Price
    text: >
      Daka Fal was the first to die, and had to work it all out for himself. He hears you to the end.
      "You may try the hill," he says. "Anybody may. But a door that opens again, when you have
      really died, must be hung on something. I take a piece of the soul, now, while it is fresh.
      It doesn't grow back, and if you fail on the hill I keep it."
    notes: >
      The price is 2 POW, for good, from anybody. He does not haggle, and sells nothing to those
      who were carried, passed for dead or ate. He will put it on the account of somebody unborn,
      and the way back is then the child's.
    additions:
      - when: belonged to the dead
        text: Then he looks closer. "But you are ours already. I can't sell a door to the furniture."
      - when: slept on the road; not belonged to the dead
        text: Then he asks which way you came, and nobody can tell him. "A door is no use without a road," he says.
    choices:
      Have him charge it to somebody not yet born:
        to: The Climb
        sets: passed on the debt
        text: >
          "People do," he says, and writes down a name that you have always rather liked. It doesn't hurt a bit.
        recap: They had the Judge charge his price to a child not yet born.
      Buy nothing, and try the hill:
        to: The Climb
        text: >
          "Then I shall see you once more," he says, "and only once." It is not a threat. He is just keeping his diary.
        recap: They bought nothing from the Judge.
      Offer him a piece of your own:
        to: The Hinge
        when: not belonged to the dead; not slept on the road
        sets: offered a soul

  - name: The Hinge
    text: >
      He warms his hands first, which is good of him. "One hinge will do for all of you," he says,
      "and I don't care whose it is. But nobody can offer it for another." Then he comes along the
      row, and stops in front of each of you, and waits.
    notes: Each player answers for their own hero, and one who pays is enough. The hinge is worth +10 on the climb.
    outcomes:
      - name: Give 2 POW, for ever
        when: offered a soul
        text: >
          He reaches in, as one takes an egg from under a hen. You had not been using that piece, but
          you will go on feeling for it with your tongue. He bends it twice, and hands you back a hinge.
        sets: paid the price
        changes: {POW: -2}
      - name: Stay whole
        default: yes
    guided:
      question: Does he take it from you?
    recap: The Judge asked for a piece of a living soul, to make a hinge.

  - name: The Climb
    text: >
      From below it is a cliff, with the whole world's dead coming down it like a river. Everything
      that you put down is waiting to be picked up again: hunger, and your knees, and {the coat}.
      Behind you it is warm, and somebody is keeping your place. Nobody has ever done this. There is
      no particular reason to think that it can be done.
    notes: >
      The test of the whole quest, so let them spend all that they have. A loss is not death: they
      come home by the long way, without what they bought.
    additions:
      - when: marked the road
        text: But there is the first of your marks, just where you left it.
        modifier: +20
      - when: paid the price
        text: The hinge pulls upward in your hand.
        modifier: +10
    opponent: {name: The Way of All Things, strength: weak}
    approaches:
      - do: Climb toward whoever is crying for you
        roll: Love, Loyalty, Fertility or Devotion
        won:
          text: >
            It is a small, ugly, hiccuping noise, and it has been going on for nine days. {hero} gets
            a hand on it, and then a knee, and hauls the rest of you up it like a rope.
          sets: came back up
          recap: Then they climbed the road that nobody climbs, toward the sound of their own mourners.
        lost:
          text: You are in sight of the top when it stops. They have only fallen asleep, poor things. But {hero} had all your weight on it.
          changes: {MP: -1D6}
          recap: They climbed toward their mourners, and fell within sight of the top.
      - do: Shoulder up through the dead, step by step
        roll: Air, Death, Movement or POW
        won:
          text: >
            There is no trick to it. It is one step, when you can't, and then that again. The dead
            begin to stand aside for {hero}, and to stare, and somebody takes off his hat.
          sets: came back up
          recap: Then they climbed the road that nobody climbs, one step at a time, against the crowd.
        lost:
          text: Somewhere above there has been a battle. They come round the bend ten abreast, all very young, and {hero} is swept off the road.
          changes: {MP: -1D6}
          recap: They climbed against the crowd, until it swept them off the road.
      - do: Ask the Porter to hold back the line
        roll: Harmony, Honor, CHA or INT
        modifier: +10
        when: befriended the Porter
        won:
          text: >
            He puts up one hand. For as long as it takes {hero} to run up a cliff, nobody in the
            world dies. Several physicians get the credit.
          sets: came back up
          recap: Then the Porter held back the dead, and they ran up the empty road.
        lost:
          text: He holds them for as long as he can. But it is a bad winter up there, and {hero} is only halfway when his arm comes down.
          changes: {MP: -1D6}
          recap: The Porter held back the dead for them, but not for long enough.
    won: The Door From Inside
    lost: The Long Way Round

  - name: The Door From Inside
    rest: long
    days: 9
    text: >
      The lid of the hill has no handle on this side, since there has never been a call for one. You
      knock. There is a silence, and a scream, and then the sound of a great many people looking for
      a spade. The air is cold and smells of dung, and you can't get enough of it. All round the
      yards, the dead have turned to hear what you will say.
    notes: >
      If anybody paid the Judge, each quester has a way back. It works once, for themselves or for another
      hero, though not for a soul that was lost or destroyed.
    additions:
      - when: paid the price
        text: Before you step out, you hang the lid on your hinge. It swings both ways.
    questions:
      - name: the news
        ask: What do you tell the dead about the road?
        answers:
          - It is downhill, and they have kept you a place
          - Go on. We will see to things here
          - Be nice to the Porter
    outcomes:
      - name: Knows the way back
        when: paid the price
        default: yes
        way back: yes
    onward: Go in, and eat something
    next: end
    recap: They knocked on the inside of the hill, and told the waiting dead, "{the news}."

  - name: The Long Way Round
    rest: long
    weeks: 1D3+1
    text: >
      You fall for a while, and fetch up among roots. There is another way out, of course, which
      everything uses in the end, but it is slow and you can't stay in one piece. The roots are
      already asking, quite civilly, whether you have finished with your water. You had better
      choose what to come up as.
    notes: They come home whole, some weeks late, and can't say how. The Judge keeps whatever he was paid.
    choices:
      Come up with the barley:
        to: end
        text: You are green for a time, and think of nothing but light. A reaper finds you asleep in the last row, with earth in your ears.
        recap: They came home the slow way, with the barley.
      Come up with the spring:
        to: end
        text: You are a long time in the dark between stones. Then somebody lowers a bucket, and finds it unusually heavy, and it says good morning.
        recap: They came home the slow way, by the well.

endings:
  - title: The Door That Swings Both Ways
    when: paid the price; came back up
    best: yes
    mends: yes
    epilogue: >
      The dead pick up their feet and go, and the prayers rise after them like rooks. It cost
      a piece of a soul, and dogs look at you twice. But you know a road,
      and a door. Once, when it matters most, you will be able to say "not yet", and walk somebody
      home. Meanwhile {the one who went ahead} is in no hurry.
  - title: The Child Who Was Born Owing
    when: passed on the debt; came back up
    epilogue: >
      Some of the dead believe you, and go. Next spring a child is born with grey eyes and a way of
      listening at the ground, and the rest of them gather round the cradle like creditors. The
      door that you ordered is hers, and she never asked for it. One day she will want to know who
      signed.
  - title: Guests on Leave
    when: belonged to the dead; came back up
    epilogue: >
      The dead hear you out, but they don't go. Why would they take the word of one of their own?
      Food has little taste now, and you are always setting one place too many. It is not
      unhappiness. It is only that you live here as one stays at an inn, and {the one who went ahead} is expecting you.
  - title: There and Back, Once
    when: came back up
    mends: yes
    epilogue: >
      The dead nod, and go down by twos and threes, and the evenings are your own again. You came
      back whole, which nobody has ever done, and you will not do it twice. Already the road is
      fading like a dream at breakfast. You keep only the face of {the one who went ahead}, moving up
      to make room.
  - title: The Slow Way Home
    epilogue: >
      The dead still stand in the yards, for you can't tell them that the road goes both ways. But
      you did see {the one who went ahead}, and you did say it. People bring you their own messages
      now, in case you should be going again. You have started to keep them in a jar by the door.
