name: The Lap of the Dragon
summary: >
  The first people built on a warm hill, and did not ask why it was warm. When it began to stir, four
  of them went in to have a word. It is walked once, by a clan that lives on a dragon.
notes: >
  The last quest of a saga whose doom is The Hill That Will Get Up, for power factor 2. The clan's
  readiness adds to every roll. Name the players' own fields and people as they pass beneath them.

  The truth: it is not asleep. It woke when the founders lit their first fire, and has kept still ever
  since, as one does for a cat. It is fond of them, and it can't hold out any longer. It will agree to
  anything, even to being killed, and only one thing works: to let it go, and hold the valley up while
  it gets out from under. All hangs on The Weight.
power: 2
mends: disaster
lore:
  - A sleeper turns over forty times in a night. The hill has not turned over once.
  - A dead dragon is the worst ground that there is. Nothing grows on one but flies.
  - text: A lullaby will settle it for another age.
    untrue: yes

roles:
  - name: The Spear
    figure: Orlanth
    about: You have killed a dragon before, and people keep reminding you.
    lines:
      The Soft Place: '"The other one was trying to eat me," says the Spear. "It was a great help."'
      The Weight: '"My father did this with the sky," says the Spear, "and never stopped going on about it."'
  - name: The Surveyor
    figure: Lhankor Mhy
    about: You drew the map of this valley, and have only now tried turning it sideways.
    lines:
      The Crack in the Pasture: '"I have this down as Long Meadow," says the Surveyor. "It appears to be a shin."'
  - name: The Ox
    figure: Storm Bull
    about: You were not told the plan. You were told that there might be lifting.
    lines:
      The Cramp: '"At last," says the Ox. "Something that I understand."'
  - name: The Lap-Sitter
    figure: Yinkin
    about: You know what it is to be comfortable on somebody who would like to get up.
    lines:
      The Eye: '"One always knows," says the Lap-Sitter. "One simply makes oneself heavier."'

endings:
  - title: The Hollow Where It Lay
    when: held the valley; not made it promise
    best: yes
    mends: yes
    epilogue: >
      The valley is forty feet lower, and for the first time it has frost. You never do find
      {the thing let fall}. But once a year something crosses the stars, slowing as it goes over, and
      the whole clan stands in the yard and shouts the news at it: who has married, and who has had
      twins. That is why it is lucky to be sat on by a cat, and no sin to get up.
  - title: The Hill That Kept Still
    when: killed the dragon
    epilogue: >
      It never moves again. They make a song of it, which you ask them not to sing. The ground is cold by
      harvest, and by the next the wells taste of meat, and the barley comes up grey and hinged. You
      had not known how much of what you liked about the place was somebody liking you. The flies can
      be seen from three valleys off.
  - title: Just a Little Longer
    when: made it promise
    epilogue: >
      It keeps its word for eleven days, which is the greatest feat in the history of dragons. It uses
      the last of them to say "Run", in every well. Then it all comes at once, three hundred years of
      it, and the river is thrown over the mountain. It circles the place for a long time afterwards,
      turning over pieces with one claw, and counting.
  - title: The Valley That Was Spilt
    epilogue: >
      It goes as gently as it can, and the fields slide off it like a quilt. Where you were born there
      is a hole with a waterfall in it. The dragon hangs overhead, with a cowshed still on its shoulder,
      and does not know what to do with its hands. You had told it, "{the thanks}". It is still true,
      and that is the thing that you find hardest to explain.

stations:
  - name: The Crack in the Pasture
    text: >
      The pans have been walking off the shelves since midnight. The clan stands in the open, in its
      socks, and a crack has opened in the top pasture with warm air going in and out of it.

      The dragonewt is waiting there, with a black spike as long as an oar. "For the soft place," it says.
      "It does not work. Everybody likes to have it."
    notes: The dragonewt is telling the exact truth, as it always has. The spike kills, and that doesn't work.
    questions:
      - name: the dear spot
        ask: You look back once. What is the one place that you can't bear to lose?
        answers:
          - say: the flat rock where we swim
            text: It is always warm, even at night. You had put that down to the sun.
          - say: the hollow where the ewes lamb
            text: No wind has ever got into it, from any side. It is shaped rather like a cupped hand.
          - say: the bank where my mother lies
            text: The snow never stays on it. You have always thought that was her doing.
    lead: The Surveyor
    opponent: {name: The Lie of the Land, strength: weak}
    approaches:
      - do: Work out how it is lying
        roll: Truth, Earth or INT
        won:
          text: >
            {hero} looks at the ridge, the two spurs and the long field, and will never be able to stop seeing
            it. It is curled round the village, with one arm underneath. Nobody could sleep like that.
          sets: knows how it lies
        lost: "{hero} makes it five legs, and then three. You will have to find out from the inside."
      - do: Jump as it breathes in
        roll: Air, Movement or POW
        modifier: +20
        won:
          text: You go down like crumbs, all together, and land on your feet with your blood singing.
          changes: {Hero Points: 1}
        lost: It was breathing out. You get in at the second try, when you have walked back.
    onward: Go down
    recap: The hill was about to get up, so they went down into it with a spike.

  - name: Under the Fields
    text: >
      You crawl between the turf and the scales. Overhead hangs the underside of everything that you know:
      the roots of the barley, the feet of the doorposts, the bottoms of the graves. It is all sitting on
      the dragon as loosely as a hat. Some of it has been sticking in for a long time.
    notes: >
      They think that they are creeping past a sleeper. Whatever they cut to save time is something that
      would have held the valley together at the end.
    opponent: {name: The Underside, strength: weak}
    contest:
      - text: The roots of the moot oak bar the way. They have the whole village in their fist.
        approaches:
          - do: Wriggle through
            roll: Beast, Water, Darkness or INT
            won: >
              {hero} finds the moles' road, and on it every knife that the clan ever lost, laid out by size
              to be given back.
            lost: "{hero} sticks fast, and has to be drawn out backward, leaving a boot and some skin."
          - do: Hack through
            roll: Death, Air or POW
            modifier: +40
            won:
              text: Overhead the village creaks, and spreads a little, like a man undoing his belt.
              sets: cut the roots
            lost:
              text: It takes all morning. Behind you the fields have begun to come unstitched from each other.
              sets: cut the roots
      - text: Your dead lean down out of their graves. They want to know whose you are.
        approaches:
          - do: Tell them all, and ask for help
            roll: Loyalty, Truth or CHA
            won:
              text: >
                They take it well, having less to lose. "Say when," says somebody's great-grandmother, and spits on
                what is left of her hands.
              sets: roused the dead
            lost: They say that the hill never moved in their day, and that it comes of how you wear your hair.
          - do: Hush them back to sleep
            roll: Death, Harmony or POW
            modifier: +20
            won: "{hero} says that it is only the cat. They turn over, one after another, with a sound like dice."
            lost: They will not be hushed, and follow you for some way with advice.
      - text: The village well ends here, in a raw place. A bucket is on its way.
        approaches:
          - do: Catch the bucket
            roll: Movement, Air or POW
            won: >
              {hero} takes it on the shoulder. A mile of muscle, that had braced itself, lets go.
            lost: It lands where it has landed forty times a day for three centuries. The wall does not even flinch.
          - do: Dress the sore
            roll: Fertility, Harmony or INT
            won: >
              {hero} packs it with moss and a good shirt. From a long way off comes a sigh, quickly stopped,
              as if somebody had remembered to be asleep.
            lost: It would take more shirts than the clan has. You go on, thinking about all that washing.
      - text: That leaves two miles of ticklish neck.
        roll: Movement, Darkness or POW
    onward: Make for the head
    recap:
      won: They crept under the roots of their own fields, and the floors of their own graves.
      lost: They blundered under their own fields, making enough noise to wake anything.

  - name: The Eye
    rest: short
    familiarity: friendly entity
    text: >
      You come on tiptoe round the last corner, and the eye is open. It has moss on it.

      "I woke when they lit the first fire," says the dragon, without moving its lips. "I was going to
      get up. But they had just got the baby off. And then that one had a baby." It looks at you. "You
      had croup. I did worry."
    notes: >
      It knows everybody, and has never been spoken to. Give it time. It warns them fairly that it can't
      refuse them anything, and can't keep the promise either.
    questions:
      - name: the thanks
        ask: It has kept still for three hundred years. What do you say to it?
        answers:
          - say: We have been very happy here
            text: '"I know," it says. "You jump up and down." A tear starts, and it holds that back too, because of the mill.'
          - say: You might have said something
            text: '"I did once," it says. "You call it the Year of the Landslide."'
          - say: You can stop now
            text: The pupil goes wide, and then narrow. "Don't," it says. "Not until you have thought how."
    choices:
      Ask where it hurts:
        to: The Cramp
        text: '"It is only my arm," it says. "And whatever you do, don''t ask me for longer. I should say yes, and I can''t."'
      Ask to see the soft place:
        to: The Soft Place
        text: '"Of course," it says. "And whatever you do, don''t ask me for longer. I should say yes, and I can''t."'
    recap: It had been awake the whole time, and keeping still so as not to disturb them.

  - name: The Cramp
    text: >
      The arm goes in under the village, and has not been straightened since your people had one cow. The
      cramp has been there so long that it has a face. It sits in the crook of the elbow, as big as a
      barn and all knuckles, pulling. Each time that it pulls, you hear crockery.
    notes: If the cramp is eased, the dragon can move slowly at the end. If not, it will jerk.
    lead: The Ox
    opponent:
      name: The Cramp
      lines:
        - '"Now," it says. It is the only word that it knows. "Now. Now."'
        - Pins and needles come to its aid, in ranks, with little flags.
      falls: It comes undone all at once, and is only a long, tired piece of string. "Oh, that's better," says the whole landscape.
      wins: It throws you off, and takes a fresh grip. Overhead, somebody's chimney comes down.
    combat: MP
    approaches:
      - do: Put your shoulder into it
        roll: Air, Beast or POW
        won: "{hero} runs at it from the wrist, and something the size of a cow goes click."
        lost: It closes on {hero} like a hand on a nut.
      - do: Find the end of the knot
        roll: Harmony, Truth or INT
        won: It goes back to one night when a child was lost on the hill, and the dragon did not breathe. {hero} works that loose.
        lost: "{hero} pulls the wrong end, and a wood falls over."
    next: What Is to Be Done
    onward: Go back to the eye
    recap:
      won: They fought the cramp in its arm, and undid it.
      lost: They fought the cramp in its arm, and were thrown.

  - name: The Soft Place
    text: >
      It is under the jaw, and about as big as a door. The dragon has lifted a scale to save you the
      trouble. "I have often thought of it," it says. "I'm afraid that I should go bad, and you would
      have to move in any case. But you must do as you think best."

      You can see the pulse. It is the beat of all your dances.
    notes: >
      Killing it takes no roll, and loses the valley. Whoever learns its pulse can lift in time with it,
      and the spike makes a good prop.
    opponent: {name: The Pulse, strength: weak}
    approaches:
      - do: Lay your ear to it
        roll: Beast, Harmony or POW
        won:
          text: >
            {hero} listens until the two hearts fall into step. There is a rest after every ninth beat. If a
            person had to lift something, that would be the moment.
          sets: learned its pulse
        lost: It is like listening to a waterfall with your head in it. {hero} comes away deaf, and crying, and none the wiser.
      - do: Try the point against it
        roll: Death, Truth or INT
        won:
          text: >
            It would go in like a spoon. The dragon counts softly, so that {hero} can pick the moment between
            beats, and you will never get that count out of your head.
          sets: learned its pulse
        lost: '"A little to the left," says the dragon. {hero} is sick behind a tendon.'
    choices:
      Keep the spike for a prop:
        to: What Is to Be Done
        text: You lower the scale, and pat it shut. "Well, if you're sure," says the dragon, and its voice is not steady.
        recap: It showed them where to kill it, and they would not.
      Kill it, though it will rot:
        to: The Cold Ground
        sets: killed the dragon
        text: It takes all of you, leaning. "Mind your fingers," it says. Even then it doesn't move.
        recap: It showed them where to kill it, and they did.

  - name: What Is to Be Done
    text: >
      "I have about as long as it takes to boil an egg," says the dragon. "I am so sorry. If I go, it will all
      fall in. Unless somebody were to hold it up, while I slid out; but you are so small. I have seen you
      try to carry a pig."

      It will not stir unless it believes that you can do it.
    notes: >
      Asking for longer is easy, and loses the valley: remind them of its warning before they roll. If they
      fail to persuade it, it goes anyway, and badly.
    opponent: {name: The Dragon's Worry, strength: weak}
    approaches:
      - do: Tell it what you have come through
        roll: Loyalty, Truth or CHA
        won:
          text: >
            {hero} goes through these last years, season by season, and what the ring did about each. "That was
            you?" it says. "I thought that you were still the little ones."
          recap: They persuaded it that they were grown up.
        lost: It remembers every one of those things, and has some questions about how you handled them.
      - do: Show it where you will stand
        roll: Earth, Stasis or INT
        modifier: +20
        when: knows how it lies
        won:
          text: >
            {hero} scratches it out on a scale: tail first, then the hips, and the arm last of all. The eye goes
            over it twice. "That might do," it says. "Who taught you that?"
          recap: They drew it a plan.
        lost: '"That is my other arm," says the dragon, and the trembling gets worse.'
      - do: Beg for a little longer
        roll: Love, Harmony or CHA
        modifier: +40
        won:
          text: >
            {hero} mentions a girl who is to be married at midsummer. There is a long pause. "Of course," says the
            dragon. "Of course. It was only a twinge." A tooth cracks.
          sets: made it promise
          recap: They begged it to keep still a little longer, and it said that it would.
        lost: It opens its mouth to say yes, and that is one movement too many.
    choices:
      Go up, and say that all is well: {to: The Cold Ground, when: made it promise}
      Get your backs under the valley: {to: The Weight, when: not made it promise}

  - name: The Weight
    text: >
      You stand in a row, bent double, with your shoulders against the underside of home. Every prop and rope
      that the clan has made ready creaks in the dark beside you. "Going now," says the dragon.
    notes: The saga turns on this contest, so tell them to spend all that they have. What they let fall is gone for good.
    additions:
      - when: The Cramp was won
        text: It moves as smoothly as oil.
        modifier: +20
      - when: learned its pulse
        text: You wait for the ninth beat.
        modifier: +20
      - when: roused the dead
        text: '"When," you say, and the dead take hold.'
        modifier: +10
      - when: cut the roots
        text: Without the oak, it is like carrying porridge.
        modifier: -20
      - when: What Is to Be Done was lost
        text: It keeps stopping to ask if you are all right.
        modifier: -10
    questions:
      - name: the thing let fall
        ask: There is one corner that nobody can reach. What do you let fall?
        answers:
          - say: the chief's hall
            text: It goes by in the dark with the table still laid.
          - say: the old battlefield
            text: Down it goes, with the reason for it. You feel lighter than you had expected.
          - say: the road out
            text: It unreels past you for some time. People will have to want to visit.
    opponent: The Valley
    contest:
      - text: The tail draws out, and the pastures come down on you, with every cow.
        approaches:
          - do: Lock your knees
            roll: Earth, Stasis, Beast or POW
            won: "{hero} goes into the rock up to the shins, and stops. Overhead, a cow looks up, and goes on chewing."
            lost: One knee goes. You hear the top pasture leave, and a long, descending moo.
          - do: Get the wind under it
            roll: Air, Movement or INT
            won: "{hero} whistles, and the draught of the dragon's going turns round and puts its back in with yours."
            lost: The wind comes, and takes one look, and remembers something that it has to do at sea.
      - text: The back slides away, and now you have the village. The houses are nothing. It is what people have been keeping to themselves.
        approaches:
          - do: Call up to them to stand together
            roll: Loyalty, Harmony or CHA
            won: >
              {hero} shouts up the well. You feel the feet cross the yard, hundreds of them, even the two who
              are not speaking. It balances.
            lost: They all run to the same side, to hear better.
          - do: Bear it, and say nothing
            roll: Honor, Death, Devotion or POW
            won: "{hero} now knows what everybody in the clan is ashamed of, by weight, and will never mention it."
            lost: It is the quiet ones who are so heavy. Something tears, along the line of the street.
      - text: Only one claw is left, under {the dear spot}. "I can't," says the dragon. "You will get cold."
        approaches:
          - do: Promise to wrap up
            roll: Love, Fertility, Illusion or CHA
            won: '"And dry our hair," says {hero}, with no breath at all. "And write." The claw slides out.'
            lost: It does not believe a word, and snatches back to catch you, and that is what does it.
          - do: Tell it that the sky is still there
            roll: Fire, Truth, Air or INT
            won: "{hero} says that it is a fine morning, with a west wind, and very high. You feel it want to. You feel it go."
            lost: It has forgotten what that is for. It hangs on, and the whole valley tilts toward that one claw.
      - text: And then there is nothing under the valley but you, for as long as it takes to bend your knees.
        roll: Earth, Air, Loyalty or POW
    won: The Sky
    lost: The Cold Ground
    onward: Climb toward the light
    recap:
      won: They held the valley on their backs while it slid out from under, and dropped only {the thing let fall}.
      lost: They took the valley on their backs, and it was more than they could hold.

  - name: The Sky
    familiarity: familiar
    rest: long
    sets: held the valley
    text: >
      You set it down a corner at a time, and climb out through the well. Nobody sees you come. They are all
      looking up.

      It is green. You had never thought of it as having a colour. It stretches one arm, and then the other,
      from this side of the sky to that, and the noise that it makes is heard by sailors. Then it looks down, to count you.
    notes: Let each player say goodbye, before the saga's ending.
    questions:
      - name: the farewell
        ask: It is waiting to be told that it can go. What do you shout?
        answers:
          - say: Go on, we can manage
            text: It goes a little way, and looks back, and goes a little way. This takes until autumn.
          - say: What is your name?
            text: It has to think. Then it tells you, and it is the word that your people have always used for home.
    next: end
    recap: It got up, and stretched, and they were all still there.

  - name: The Cold Ground
    text: >
      You climb out into daylight, with earth in your teeth. The clan is standing well back, by the boundary
      stone, with the babies and whatever else it could snatch up. They search your faces, one after another.
      You find that you have turned to look for {the dear spot}, and you make yourself stop.
    notes: The valley is lost, now or soon. How much of the clan is lost with it depends on how strong it is.
    questions:
      - name: the report
        ask: They ask what sort of monster it was. What do you tell them?
        answers:
          - say: It knew all our names
            text: They think that this is the most horrible thing that they have ever heard. Later, one at a time, they come and ask what it said about them.
          - say: It was only a hill
            text: They nod. It is the last kindness that you can do it, to let them hate nobody.
    recap: Asked what it had been, they said, "{the report}".
