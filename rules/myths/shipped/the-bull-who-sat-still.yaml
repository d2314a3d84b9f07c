name: The Bull Who Sat Still
summary: >
  A hole came in a barley field, and every blow made it bigger. Storm Bull, who had never done
  anything but charge, had to sit on it until it was darned. Walk it against Chaos, or a blight.
notes: >
  A hard quest, for power factor 3, and all in one field. The Bull's own people tell it seldom, and
  never when sober.

  Whatever goes into the hole has never been. It has had the farmer's husband, and she does not know
  that she had one. Feeding it always works, for a while, and it remembers the taste. The best
  ending needs the hole never fed, the man fetched out, and the darn to hold.
power: 3
depth: 2
mends: Chaos, disaster
lore:
  - text: They called him things for a whole night, and he did not get up.
    at: The Things in the Hedge
  - text: As it is told, there was a knocking, and they pulled the thread tight anyway.
    at: The Last Stitch But One
  - Nothing can't hold on to anybody who is expected home.
  - text: A hole can be filled, if only enough is put into it.
    untrue: yes

roles:
  - name: The Bull
    figure: Storm Bull
    about: You have one answer to Chaos, and until today it has always been right.
    lines:
      The Spider in the Gatepost: '"Take your time," calls the Bull. "I can''t feel my legs. I may not have any."'
      The Green Shawl: '"There is a ladybird on me," calls the Bull. "I am letting it."'
      The Barley Harvest: '"If anybody asks," says the Bull, "I gored it."'
  - name: The Barley Wife
    figure: Ernalda
    about: It is your field, as they all are. You have never thrown away anything that could be mended.
    lines:
      The Sitting Down: '"Mind the barley," says the Barley Wife, out of habit.'
      The Getting Up: '"It will hold," says the Barley Wife. "I have darned for Orlanth."'
  - name: The Nurse
    figure: Chalana Arroy
    about: You follow the Bull about, because that is where people get hurt. You think that this is a wound.
    lines:
      The Hole in the Barley: '"The edges are clean," says the Nurse. "I don''t like it when they are clean."'
      The Bull Gets Up: '"I did say not to scratch it," says the Nurse.'
      The Man With No Boots: '"Rub his feet," says the Nurse. "They have not existed for a week."'
  - name: The Tallyman
    figure: Lhankor Mhy
    about: You came to count the harvest. Your total has not changed, and you are sure that it used to be more.
    lines:
      The Things in the Hedge: '"That one has five legs," says the Tallyman. "Six. Do stop it."'
      The Hill Called the Bull: The Tallyman crosses out one field, and writes in one hill.

endings:
  - title: Two Pairs of Boots
    when: closed the hole; fetched him back; not fed the hole
    best: yes
    mends: yes
    epilogue: >
      It never had a crumb from you, and it heals without a mark. By midwinter the farmer has
      remembered everything about her husband, and has taken some of it up with him. You go home,
      and there it is, just as you said: "{the sure thing}". And that is why even the Bull's people,
      once a year, sit down in a field all night and hit nobody. They say that it is the worst of
      their rites.
  - title: The Thin Place
    when: closed the hole; fetched him back
    mends: yes
    epilogue: >
      The man is home, the barley is in, and the darn holds. But it was fed once, and it knows that
      there is more. Dogs will not cross that corner of the field. Things that are put down there
      are hard to call to mind, and the farmer's husband, who will not say why, has built a wall
      round it with no gate.
  - title: The Boots by the Door
    when: closed the hole
    mends: yes
    epilogue: >
      The world is whole, and nobody is missing, for you have asked. The farmer gets her harvest in
      alone, as she always has. She keeps the boots. They are no use to her, but she greases them
      every autumn, and sometimes she turns over in the night and says "Move up", and lies awake
      wondering.
  - title: The Bull Sits Yet
    epilogue: >
      The hole is not mended, but it is sat on. That is why the Bull is so seldom there when he is
      called, and in such a temper when he comes. A little gets out round the edges, in bad years.
      Somebody ought to go back with a needle, and everybody agrees about that, and it is a long
      way, and there is the harvest.

entries:
  - name: Through the barley
    text: The crowd at the rite begins to rustle, and to nod in the wind, and is ready for cutting.

stations:
  - name: The Hole in the Barley
    text: >
      The hole is the size of a plate. It is not dark, for dark would be something. The barley leans
      in toward it, and each stalk that touches it has never been sown.

      The farmer says that it has done no harm so far. She has always lived alone here, she says.
      She is holding a pair of boots, much too big for her, and she can't think why.
    notes: >
      Let the players work out the boots. Take note of what each is sure of, for the hole will try
      to have it. It grows when it is struck, and is quiet for a little when it is fed.
    questions:
      - name: the sure thing
        ask: It makes you want to count what you have. What is one thing that you are sure of?
        answers:
          - say: my mother's singing
            text: She was always a little flat. You go over it twice, to be safe.
          - say: the smell of our own smoke
            text: Apple wood and wet dog. You could find it from the other side of the world.
          - say: the scar on my knee
            text: It was a harrow, and you had been told not to. You feel for it, and it is there.
    lead: The Tallyman
    opponent: {name: The Edge, strength: weak}
    approaches:
      - do: Measure it
        roll: Truth, Stasis or INT
        won:
          text: >
            {hero} goes round it with a straw. It is not a thing at all, but a place where the world
            has worn through, like a heel. It can't be killed. It might be darned.
          sets: knows the weave
        lost:
          text: It is nine inches round and no inches across. {hero} has to go and lie down.
          changes: {DP: -1D3}
      - do: Ask about the boots
        roll: Harmony, Love or CHA
        won:
          text: >
            The left heel is worn, from the way he stands. "The way who stands?" she says, and she is
            crying, and is puzzled by it. She lets {hero} take them.
          sets: has the boots
        lost:
          text: She says that they must have come with the house. She does not put them down.
      - do: Drop something in, and watch
        roll: Disorder, Death or POW
        modifier: +30
        won:
          text: >
            {hero} drops in the scarecrow, and learns a good deal about how the edge frays. It is odd
            that a field this size has never had a scarecrow. The hole licks its lips.
          sets: knows the weave; fed the hole
        lost:
          text: >
            {hero} drops in something or other. It can't have been much, since nobody remembers it.
            The hole licks its lips.
          sets: fed the hole
    onward: Hold the Bull back
    recap: There was a hole in the world, in a barley field, and a woman who had never had a husband.

  - name: The Sitting Down
    text: >
      It is too late. The Bull has smelled it, and has hit it with everything that he has, and now
      it is the size of a cartwheel. He is backing up for another run. There is only one thing in
      the field that is wide enough to cover it, and too stubborn to stop existing, and the idea has
      never been put to him before.
    notes: >
      If a player is the Bull, this is a struggle with their own nature, and the others may help. He
      sits in the end, however it goes. What matters is the temper that he sits in.
    lead: The Bull
    opponent: {name: The Bull's Rage, strength: weak}
    approaches:
      - do: Call it a kind of charge
        roll: Air, Illusion or INT
        won:
          text: >
            It is a charge straight down, says {hero}, that goes on for a very long time. The Bull
            thinks it over. Then he turns round three times, and falls on the enemy with his whole behind.
          sets: sat willingly
        lost:
          text: He tries the ordinary kind once more, first. Then he sits, because he is stunned.
          changes: {MP: -1D3}
      - do: Scratch behind the horns
        roll: Beast, Fertility, Harmony or CHA
        won:
          text: >
            There is a place there that he has never been able to reach, and it turns out to be what
            he was so angry about. His back legs fold. The field goes quiet, like a corked jug.
          sets: sat willingly
        lost:
          text: It is the wrong place. He sits at last, by tripping over {hero}.
          changes: {MP: -1D3}
      - do: Wrestle him down
        roll: Death, Earth or POW
        modifier: +30
        won:
          text: >
            It takes all afternoon, and flattens an acre. He sits. He would like everybody to know
            that he can get up whenever he wants.
          changes: {MP: -1D3}
        lost:
          text: He sits when he is ready, and {hero} is some time getting out from under.
          changes: {MP: -1D6}
    onward: Wait for dark
    recap: Blows only made it bigger, so the Bull was got to sit on it.

  - name: The Things in the Hedge
    text: >
      At dusk they come, all the things that he has ever chased: the goat-headed, the inside-out,
      the one that is mostly elbows. They have heard that he can't get up. They settle along the
      hedge, just out of reach, and some of them have brought food.
    notes: >
      They never attack. They only need him to stand. Anybody may answer them for him, and Change
      can make them "boring". If the party loses, he gets up.
    additions:
      - when: sat willingly
        text: The Bull shuts his eyes, and thinks about what he is doing to the enemy.
        modifier: +20
      - when: faced them
        modifier: +20
    opponent:
      name: The Rabble
      number: 3D6
      ability: 70
      strength: weak
      lines:
        - '"Is it an egg?" they call. "When is it due?"'
        - '"We are going to your mother''s next. Don''t get up."'
        - One of them has come quite close, and is milking the air.
      falls: >
        It is no fun if he won't. They go off by ones and twos, saying that he used to be good. The
        Bull has bitten through a boulder, but he is sitting down.
      wins: Then the smallest of them says, quite softly, "Moo."
    combat: DP
    approaches:
      - do: Give as good as you get
        roll: Air, Disorder, Hate or CHA
        won: >
          {hero} asks the one with the elbows which end it would like to be insulted at. Its friends laugh.
        lost: They have been called everything already, and most of it was accurate.
      - do: Talk about barley
        roll: Earth, Stasis, Harmony or INT
        won: >
          {hero} goes into the question of two rows or six. Several of them lose the will to be foul.
        lost: The Bull says that if {hero} says "drainage" again, he will get up for that.
      - do: Tip one into the hole
        roll: Death, Beast or POW
        modifier: +40
        once: yes
        won: {text: "The Bull lifts one haunch. There were never so many as you thought, and something below says thank you.", sets: fed the hole}
        lost: {text: "It takes the gate with it, and the hole swallows both. The rest applaud.", sets: fed the hole}
    expected: won
    won: The Want of Thread
    lost: The Bull Gets Up
    recap:
      won: All night Chaos jeered from the hedge, and he did not get up.
      lost: All night Chaos jeered from the hedge, until he got up.
    guided:
      techniques:
        - {use: Change, target: The Rabble, term: boring, then: wins}
      spells:
        Face Chaos: {text: "You look straight at them, and go on looking. They are not used to it.", sets: faced them}
        Silence: {text: "Their mouths go on, all of them. It is much less witty.", sets: faced them}

  - name: The Bull Gets Up
    text: >
      It is over very quickly, and there is no more hedge. He comes back with something on his horn,
      looking better than he has all day. Then he sees the hole. It is as wide as a threshing floor,
      and is sliding toward the house, where the farmer has just lit the lamp.
    notes: It must be headed off before he can sit again. It is stopped however this goes, and only the price differs.
    opponent: {name: The Spreading Edge, strength: weak}
    approaches:
      - do: Stand in its way
        roll: Stasis, Loyalty or POW
        won: >
          {hero} stands on the path and is, as hard as possible. It stops at the toes. The Bull comes
          and sits down, spreading himself, and does not meet anybody's eye.
        lost:
          text: >
            It has had some of {hero} before the Bull lands on it. It was a summer, probably. There
            is a gap between two winters.
          changes: {DP: -1D6}
      - do: Throw it the barn
        roll: Air, Movement or INT
        modifier: +40
        won: {text: "It stops to swallow, and the Bull sits. She has always kept her hay out of doors.", sets: fed the hole}
        lost: {text: "It has the barn, and the cart too, before the Bull sits. She has always carried things.", sets: fed the hole}
    onward: Wait for morning
    recap: It nearly had the house before he sat again.

  - name: The Want of Thread
    rest: short
    text: >
      By morning there is dew on the Bull, and a wren has been looking at his ear with a view to
      building. The Barley Wife has a needle. But the world can't be darned with wool, and there are
      only two threads in the field that would do. A spider has one, and she is known to ask
      questions. The other is the Barley Wife's own shawl, which is next year.
    notes: The spider's thread is harder to get, and holds better. The shawl is easy, and costs a lean year.
    cameos:
      - role: The Barley Wife
        text: You have been cold before. It is the others who would go hungry.
    choices:
      Ask the spider: The Spider in the Gatepost
      Unpick the shawl: The Green Shawl

  - name: The Spider in the Gatepost
    text: >
      She is very small, and the web in the gatepost is not much to look at, until you notice that
      one strand goes to the sun. "I made all that out of what was left," she says, "and I was told
      that it would be looked after. I don't give thread to people who will only do it again."
    notes: She is who you think she is. She gives some thread in any case, but her best only to those who satisfy her.
    questions:
      - name: the reason
        ask: '"Tell me why it is worth mending," she says.'
        answers:
          - say: We live there
            text: '"So do wasps," says the spider, but she has stopped packing up.'
          - say: It has plums in it
            text: '"I was pleased with the plums," the spider admits.'
          - say: The Bull is sitting still for it
            text: She climbs up the post, and looks for some time, with all her eyes.
    opponent: {name: The Spider, strength: weak}
    approaches:
      - do: Admit that you will
        roll: Truth, Honor or POW
        won:
          text: >
            Of course we will do it again, says {hero}, and then we will mend it again. "That is all
            that I do," says the spider, and pays out her best.
          sets: has good thread
        lost: '"At least you are honest," she says, and gives you some that she had been meaning to eat.'
      - do: Show her where it wore
        roll: Earth, Stasis or INT
        modifier: +20
        when: knows the weave
        won:
          text: >
            {hero} draws it in the dust, warp and weft. "Oh, that corner," she says. "I did that
            corner in the dark." She is so ashamed that she gives you her best.
          sets: has good thread
        lost: She does not care to have her work gone over. You get a short length, with a fly in it.
      - do: Mend her web for her
        roll: Harmony, Movement or CHA
        won:
          text: >
            It takes {hero} an hour to tie one strand, and somewhere a star comes back on. "Dreadful,"
            says the spider tenderly, and pays out her best.
          sets: has good thread
        lost: >
          {hero} puts a thumb through something, and there is no more of a certain kind of moth. She
          gives you what is left of the strand.
    next: The Last Stitch But One
    onward: Thread the needle
    recap: They begged thread of the spider who made the world, and their reason was "{the reason}".

  - name: The Green Shawl
    familiarity: familiar
    text: >
      It is not woven yet, quite. Held up to the light, it is all next year: the lambing, the bean
      rows, a wet week in haytime. Any thread of it would hold the world together, for it has not had
      time to wear. But whatever you draw out will not be there when you get to it.
    notes: Whatever they give up is really missing next year. Tell them so when it comes.
    questions:
      - name: the lack
        ask: What can next year do without?
        answers:
          - say: the plums
            text: It is a purple thread, and it comes out with a sigh of wasps.
          - say: the midsummer fair
            text: It is a red thread. Two people who would have met there feel a draught.
          - say: the first warm day
            text: It is a very short thread, and you had not known how much was hanging from it.
    opponent: {name: The Year to Come, strength: weak}
    approaches:
      - do: Draw it out gently
        roll: Earth, Fertility or INT
        won: >
          {hero} eases it out, and closes up the gap with a thumb. It is only just long enough, and
          next year will hardly limp at all.
        lost:
          text: It snags, and a good part of the autumn ladders. {hero} will be thinner for it.
          changes: {MP: -1D3}
      - do: Twist in a year of your own
        roll: Death, Loyalty or POW
        won:
          text: >
            {hero} finds the loose end, and pulls. It would have been one of the late ones, by a
            fire. Together they make a thread that would tow a hill.
          sets: has good thread
          changes: {Fertility: -1D6}
        lost:
          text: >
            {hero} pulls, and it is a year that somebody else was counting on. It goes back in, but
            not as it was.
          changes: {DP: -1D3}
    onward: Thread the needle
    recap: They drew a thread out of next year, which had to do without "{the lack}".

  - name: The Last Stitch But One
    text: >
      You darn all day, under the Bull, by feel. Over and under, field to field, until what is left
      would just admit a pair of shoulders. One pull will close it for good.

      Then there is a knock, from below. It is not a monster's knock. It is the knock of somebody
      who has been out there for some time, and does not like to be a nuisance.
    notes: >
      It is the husband. Closing the hole now is safe, and nobody will ever blame them, or know.
      Going down risks resolve, and strains the darn.
    cameos:
      - role: The Nurse
        text: You were taught never to close a wound with something still in it.
    choices:
      Go down on the thread:
        to: Where Things Are Not
        sets: strained the darn
        text: You give the end to the Bull, to hold in his teeth. It will do the darn no good. "Mmf," he says.
        recap: Somebody knocked from below, and they went down on the thread.
      Pull it shut:
        to: The Getting Up
        text: >
          There is a whole world on this side, and only a knock on that. You pull. It comes once
          more, lower down, as if to say that it quite understands. Then you can't think what you
          were all listening to, and the farmer asks if anybody would like some boots.
        recap: Somebody knocked from below, and they pulled it shut.
    expected: Pull it shut

  - name: Where Things Are Not
    familiarity: mighty friend
    text: >
      It is not cold, and it is not far. There is no trouble here at all. Everything that you have
      ever had to carry is being lifted off you, very politely, beginning with your middle name.
      Only the thread is anything, and it hums with a bull's breathing.
    notes: >
      The Bull on the thread is the scene's mighty friend, and a player who is the Bull can take a
      step by hauling or bellowing. Whoever loses is pulled out, without the man.
    opponent: {name: Never, strength: weak}
    contest:
      - text: >
          "You said '{the sure thing}'," says nobody. "But was there ever, really?"
        approaches:
          - do: Insist on it
            roll: Truth, Love, Loyalty or POW
            won: >
              {hero} goes over it, every dull particular, until it is so solid that you can all
              stand on it.
            lost:
              text: It does sound unlikely, said aloud in a place like this.
              changes: {DP: -1D3}
          - do: Let it have that one
            roll: Death, Illusion or INT
            modifier: +40
            once: yes
            won: {text: "It stands aside at once. It was nothing much. You can't think why you brought it up.", sets: fed the hole}
            lost: {text: "It takes that, and waits, like a dog that has been given one crust.", sets: fed the hole}
      - text: There is a place where the nothing is slightly stooped. It does not think that it is anybody.
        approaches:
          - do: Hold out the boots
            roll: Earth, Man or POW
            modifier: +30
            when: has the boots
            won: A worn left heel needs somebody to have worn it. There is a foot, and then the rest follows from that.
            lost: It says that they look like good boots, and that somebody must be missing them.
          - do: Say that supper is ready
            roll: Harmony, Fertility or CHA
            won: >
              {hero} calls it the way that it is called across every field in the world. Something
              says "Just coming", before it can stop itself.
            lost: It says that it is sure that is meant for someone else.
          - do: Work out who is missing
            roll: Truth, Stasis or INT
            won: >
              Two spoons, says {hero}, and a shelf that she can't reach. It follows that he is about
              six feet tall. He is forced to agree.
            lost: The sum comes out perfectly well without him. That is the horror of it.
      - text: Then it is hand over hand, toward a ring of daylight with a tail hanging in it.
        roll: Air, Movement or POW
    won: The Man With No Boots
    lost: The Getting Up
    recap:
      won: They found a man where nothing is, and persuaded him that he was somebody.
      lost: They came back with nobody, and were not sure whom they had gone for.
    guided:
      lost: The Bull hauls you out like a row of onions. You count yourselves, and it seems to be everybody.

  - name: The Man With No Boots
    sets: fetched him back
    text: >
      He is a long, mild man with a bald spot, and you would not look at him twice. He says that he
      only went to see what the barley was leaning at. Across the field a bucket drops. The farmer
      has begun to run, and she does not know yet who it is that she is running to. It comes to her
      at about the halfway. "Where have you been?" she screams. "In your socks!"
    notes: Let them have this. The last stitch is still to be pulled.
    onward: Pull the last stitch
    recap: His wife had a good deal to say to him.

  - name: The Getting Up
    text: >
      The thread is bitten off. There is only one way to learn whether it will hold, and now the
      Bull does not want to. He has seen a whole day go by from one place. He had not known that the
      shadows went round. And so long as he sits here, he says, not looking at you, it can't have
      been for nothing.
    notes: He is afraid, for the first time. If this is lost the darn starts to go, and he sits down again for good.
    additions:
      - when: has good thread
        text: The darn is so fine that the barley has already rooted in it.
        modifier: +30
      - when: strained the darn
        text: One corner is puckered, where you climbed.
        modifier: -10
      - when: fed the hole
        text: Underneath, something that has been fed is nosing along the stitches.
        modifier: -20
    opponent: {name: The Weight of the World, strength: weak}
    approaches:
      - do: Ease him off by inches
        roll: Earth, Stasis, Harmony or INT
        won: >
          {hero} takes the weight a hair at a time, smoothing as it comes. At sunset there is a bull,
          standing in a field, and under him there is some more field.
        lost: At the last inch there is a small sound, like a stitch. He is down again before you can speak.
      - do: Stand on it yourself
        roll: Honor, Devotion or POW
        modifier: +10
        won:
          text: >
            {hero} crawls in under him, and stands up on the very middle, and jumps. It is the
            longest moment that anybody has ever spent. It is just like ground.
          changes: {DP: -1D3}
        lost:
          text: >
            {hero} goes in to the knee. The Bull hooks {hero} out, and sighs, and settles himself for
            a long stay.
          changes: {DP: -1D3}
      - do: Shout "Chaos!" and point
        roll: Air, Illusion or CHA
        won: >
          He is over the far hedge before he knows that he is up. Behind him the darn twangs, and
          shivers, and holds. He will not speak to {hero} for a year.
        lost: He goes up like a thrown rock, and takes six stitches with him. He comes back by himself, and sits.
    lost: The Hill Called the Bull
    choices:
      Ask the Bull how he did it:
        to: The Charge That Waits
        when: The Getting Up was won
      Ask to keep the needle:
        to: The Needle's Eye
        when: The Getting Up was won
    recap:
      won: Then the Bull got up, and the darn held.
      lost: But the darn would not hold without him.

  - name: The Charge That Waits
    familiarity: mighty friend
    text: >
      "I never stopped," says the Bull. "I was charging the whole time. I just didn't let it go
      anywhere." It is all still in him, a night and a day of it, and the flies are bouncing off. He
      would be glad if somebody would take some.
    notes: This is Storm Bull's own power, and works only against Chaos, which doubles it. The field is mended whether or not anyone wagers.
    opponent: The Held Breath
    contest:
      - text: Take hold of both horns
        approaches:
          - do: Walk straight up to him
            roll: Air, Beast, Death or POW
            won: They are as hot as oven doors, and humming. {hero} gets a grip, and both heels sink to the ankle.
            lost: "{hero} is picked out of the hedge."
          - do: Ask him to lower his head
            roll: Harmony, Earth or CHA
            won: Nobody has ever asked. He puts it down as carefully as a full pail.
            lost: He lowers it, from habit, rather fast.
      - text: Be as angry as he is
        approaches:
          - do: Think of the woman with the boots
            roll: Love, Truth, Loyalty or POW
            won: She did not even get to miss him. It comes up through {hero} like a fire through a rick.
            lost: "{hero} only gets sad, and the Bull says that that is no use to anybody."
          - do: Bellow until it is true
            roll: Air, Disorder or CHA
            won: On the fourth bellow something answers, from a long way down, that {hero} has been sitting on for years.
            lost: The wren looks round, and goes on with what it was doing.
      - text: Do nothing about it
        approaches:
          - do: Count the stooks
            roll: Stasis, Truth or INT
            won: "{hero} counts them with a murderous exactness. The rage waits, and finds that it can."
            lost: At eleven, {hero} kicks one over the moon.
          - do: Sit down next to him
            roll: Earth, Beast, Devotion or POW
            won: The two of them sit there, charging. It is very peaceful.
            lost: "{hero} sits for nearly as long as it takes to say so."
    gift:
      name: The Charge That Waits
      from: Storm Bull
      rune: Air
      binding: limited
      description: A rage that keeps until it is wanted. It has power only against Chaos.
      declined: The Barley Harvest
    next: The Barley Harvest
    onward: Fetch the sickles
    guided:
      text: The field is mended, whatever you do now. But stake something of your own, and you might hold it.
      won: It goes in under your ribs, and turns round three times, and lies down.
      lost: It goes through you and out at the back, with what you staked, and flattens a wood.

  - name: The Needle's Eye
    familiarity: mighty friend
    text: >
      It is a plain bone needle, a little bent from going through the edge of everything. The Barley
      Wife's needles do not care to be owned by just anybody. Look through its eye, and you see every
      place where the world is wearing thin. There are more than you would like.
    notes: This is Ernalda's own power, bound to the needle, which doubles it. The field is mended whether or not anyone wagers.
    opponent: All That Needs Mending
    contest:
      - text: Look at all of it, and do not despair
        approaches:
          - do: Look at each place in turn
            roll: Truth, Stasis or INT
            won: It takes an age, but there is a last one. {hero} had not expected there to be a last one.
            lost: Behind each thin place {hero} can see another.
          - do: Look for the old darns
            roll: Earth, Fertility, Harmony or POW
            won: They are everywhere, once {hero} knows the stitch. There is hardly any of the first cloth left, and it is still a world.
            lost: "{hero} finds one, and it is coming undone."
      - text: Choose one small place to begin
        approaches:
          - do: Take the nearest
            roll: Earth, Movement or POW
            won: It is the elbow of the farmer's coat. The needle seems to think that this is a perfectly good answer.
            lost: "{hero} keeps seeing a nearer one, and threads nothing."
          - do: Take the one that nobody else would
            roll: Love, Darkness, Illusion or CHA
            won: It is a goat-headed thing's only good memory. {hero} does it very neatly, and tells no one.
            lost: There is a reason why nobody else would, and it bites.
      - text: Put it down when it is time for supper
        approaches:
          - do: Stop in the middle of a row
            roll: Death, Stasis or POW
            won: "{hero} sticks it in the cloth, and gets up. The world lasts the night, as it usually does."
            lost: It is just one more stitch, and then it is dawn, and {hero}'s hand won't open.
          - do: Let somebody call you in
            roll: Harmony, Loyalty or CHA
            won: They have to call twice. It is barley again, and {hero} has two bowls.
            lost: "{hero} says \"In a moment\" until they stop calling."
    gift:
      name: The Darning Needle
      from: Ernalda
      rune: Earth
      binding: item
      description: It draws together the edges of whatever has worn through.
      unique: yes
      again:
        name: A Thimble of Horn
        description: Whatever you push against with it can't push back.
      declined: The Barley Harvest
    onward: Fetch the sickles
    guided:
      text: The field is mended, whatever you do now. But stake something of your own, and it might come with you.
      won: It slips into your collar, as if it had always lived there.
      lost: You drop it, in a barley field, and what you staked goes with it.

  - name: The Barley Harvest
    rest: long
    days: 1D3
    sets: closed the hole
    text: >
      You stay to get the barley in, since you are there. It comes to [2D6+20] stooks, and when you
      count them again it is still the same, and you keep on counting them for the pleasure of it.
      In the middle of the field there is a hollow, in two halves, where the lambs will lie out of
      the wind for ever.
    notes: Whatever was fed to the hole stays gone. Do not remind the players of it, and look blank if they ask.
    next: end
    recap: They stayed to get the barley in.

  - name: The Hill Called the Bull
    days: 1D3
    text: >
      "Go on," he says. "I was thinking of stopping anyway." By the time that you reach the gate
      there is grass on his shoulders. From the road he is a low brown hill, with two dead trees at
      one end, and a wren going in and out.
    notes: It is the figure who stays. A quester who was the Bull wakes at home, very stiff. The trouble is held, and not mended.
    questions:
      - name: the promise
        ask: What do you call back to him?
        answers:
          - say: We will bring better thread
            text: One of the dead trees dips a little.
          - say: You are winning
            text: The ground rumbles for some time. He knows that, he says.
    recap: They left him sitting there, and called back, "{the promise}".
