name: The Name in the Margin
summary: >
  Lhankor Mhy made a list of all the gods, and it was perfect. Then prayers stopped being answered,
  and something began to eat the words for things. Walk it when a god is silent, or Chaos is near.
notes: >
  For power factor 3. The truth: the Sage came to the foot of his page with one small goddess still
  waiting, and ruled it off. She is the one who carries the gods' answers the last step, and Chaos
  has nested in the gap where her name should be.

  The Gnaw eats whatever is said to it, so words make each station easy and the Gnaw stronger. The
  best ending needs the Sage to own his mistake, and to spoil his page by writing her in the margin.
  It is lost by blaming somebody else, or by feeding the Gnaw.
power: 3
mends: Chaos, a god's silence
lasting: owned the mistake
lore:
  - text: The Bull beat it because he had nothing to say to it.
    at: The Gnaw
  - The oldest copy of the List has something scribbled at one side, which tidy scribes leave out.
  - Whatever is given a new name in that country has lost it again by morning, and something is fatter.
  - text: The thing in the gap can be bound by describing it exactly.
    untrue: yes

roles:
  - name: The Sage
    figure: Lhankor Mhy
    about: You have never made a mistake. You have that in writing.
    lines:
      The Prayers on the Roof: >
        "It can't be a missing god," says the Sage, whom nobody had asked. "I have a list."
      The Village of Thingummy: >
        "Fascinating," says the Sage. "I must make a note, with my... with the pointed one."
      The Undelivered: The Sage has begun to sort them by size, so as not to have to think.
      The Gnaw: The Sage knows forty words for what it is, and stands with both hands over his mouth.
      The Last in the Line: The Sage has taken a great interest in the floor.
  - name: The Bull
    figure: Storm Bull
    about: You know eleven words, and have never needed them all. You can smell what is wrong.
    lines:
      The Great List: >
        "Book stinks," says the Bull. It is his first work of criticism.
      The Village of Thingummy: The Bull gets on very well here. Several people ask him to stay.
      The Bridge of Say-So: The Bull counts his words over on his hooves, and gets a different number each time.
      The Gnaw: >
        "Mine," says the Bull happily, and lowers his head.
      The Last in the Line: The Bull lies down, so that she has something warm to lean on.
      The Foot of the Page: >
        "Room there," says the Bull, and puts his wet nose on the clean edge.
  - name: The Copyist
    figure: Issaries
    about: You carry the ink, and the blame. You saw the end of the line that day.
    lines:
      The Prayers on the Roof: >
        "They were properly addressed," says the Copyist, turning one over. "And look, they have been opened."
      The Great List: >
        "It was late," the Copyist says quietly, "and we were very near the bottom of the page."
      The Undelivered: >
        "Somebody used to do this round," says the Copyist. "Small. Always out of breath."
      The Foot of the Page: The Copyist uncorks the ink, and holds it where it can be reached, and says nothing at all.

stations:
  - name: The Prayers on the Roof
    text: >
      Nobody has had an answer since the spring. The prayers go up as usual, and then they come
      down again, and lie in the temple gutters like wet leaves. The gods, when you call on them,
      are hurt. They say that they have replied to every one. You go up a ladder to clear the
      drain, and the first prayer that you pull out is your own.
    notes: Get a real prayer from somebody. Its answer is delivered at the very end.
    questions:
      - name: the prayer
        ask: What had you asked?
        answers:
          - say: Was it my fault?
            text: It is soft with handling. You had sent it a good many times.
          - say: Will they come home?
            text: You had left out the names, in case that was asking too much.
          - say: Is anybody there?
            text: It is a very common one. The gutter is mostly that.
    recap: The gods fell silent, and {hero} found a prayer in the gutter that asked, "{the prayer}"

  - name: The Great List
    text: >
      Every god that there is stood in line to be written on this one page. It is ruled off at the
      foot, with not a line to spare and not a blot anywhere, and whatever is not on it is not so. Yet
      the page is cold at the bottom corner, and a draught comes out from under the line. It smells
      like a tooth. Somebody had better account for that.
    notes: >
      Any result opens the way under the line. Blaming the Copyist is easy, and shuts off the best
      ending. A party that finds the truth here has +20 when it meets the goddess.
    cameos:
      - role: The Sage
        text: You remember ruling that line. You remember being pleased that it all came out even.
    opponent: {name: The Perfect Page, strength: weak}
    approaches:
      - do: Count the gods, and then the footprints
        roll: Truth, Stasis, Earth or INT
        won:
          text: >
            The floor still has the marks of that long line. There is one more pair of feet than
            there are names. They are very small, and {hero} can see where they stood on tiptoe.
          sets: knew of her
          recap: By the Great List they found one more pair of footprints than there were names.
        lost:
          text: It comes out even three times. On the fourth, {hero} leans on the corner, and you all go through it like a rotten stair.
          changes: {DP: -1D3}
          recap: They could find nothing wrong with the Great List, until they fell through it.
      - do: Follow your nose under the line
        roll: Beast, Air, Hate or Devotion
        won:
          text: >
            It is Chaos, right enough, curled up in a hole that it didn't dig. And under the stink
            {hero} catches something else: a small, clean, patient smell, like somebody still waiting.
          sets: knew of her
          recap: Under the last line of the Great List they smelled Chaos, and somebody waiting.
        lost:
          text: One good sniff, and {hero} forgets the word for nose. It comes back later. Meanwhile the corner has torn, and there are steps.
          changes: {DP: -1D3}
          recap: They sniffed at the Great List, and it tore open.
      - do: Announce that it is a copying error
        roll: CHA or POW
        modifier: +30
        won:
          text: Everybody is relieved, except the Copyist, who lifts the corner for you without a word. The hole is a little wider than it was.
          sets: passed the blame
          recap: They found a hole in the Great List, and blamed the Copyist.
        lost:
          text: It is not a copy. Everybody knows that, but it has been said now, and the hole widens to let you in.
          sets: passed the blame
          recap: They found a hole in the Great List, and tried to blame the Copyist.

  - name: The Village of Thingummy
    text: >
      Under the line is a country with bites out of it. A woman runs up, wringing her whatsits. "It
      came in the, you know, when it's dark," she says. "It had the word for what we drink out of,
      and now it just runs through our fingers. We gave it new ones, and it only got bigger. And now
      I can't call my... he's so high. He's out there. I can't call him."
    notes: >
      A thing that loses its word stops working. Any new word is eaten by morning, and the Gnaw is
      the stronger for it. The boy can be fetched without one.
    opponent: {name: The Tip of the Tongue, strength: weak}
    approaches:
      - do: Hum what she used to sing to him
        roll: Harmony, Fertility, Love or CHA
        won:
          text: >
            It never had any words to lose. She takes it up from {hero}, and then the whole street
            does, and something so high comes running out of the barley with its arms up.
          sets: called the boy
          recap: In a village whose words were eaten, they hummed a lost boy home.
        lost:
          text: It is the wrong tune. Three goats come. She thanks {hero} anyway, and goes back to stand at the edge of the field.
          changes: {DP: -1D3}
          recap: In a village whose words were eaten, they could not call a lost boy home.
      - do: Go out bellowing, and fetch him
        roll: Air, Beast, Movement or Honor
        won:
          text: >
            A bellow means the same in every language. Something large backs away through the barley,
            and {hero} returns with a boy under one arm, upside down and perfectly well.
          sets: called the boy
          recap: In a village whose words were eaten, they fetched a lost boy home by bellowing.
        lost:
          text: The boy, very sensibly, hides. Something else doesn't, and {hero} comes back with a piece missing that is hard to describe.
          changes: {MP: -1D3}
          recap: In a village whose words were eaten, they hunted for a lost boy, and were bitten.
      - do: Give him a fine new name
        roll: INT or POW
        modifier: +30
        won:
          text: It has five syllables, and he comes at once. That night you hear it being dragged away over the fields, and crunched.
          sets: fed the Gnaw
          recap: In a village whose words were eaten, they made a new one, and that was eaten too.
        lost:
          text: It is snapped out of the air a foot from {hero}'s lips. Out in the barley, something swallows, and asks for more.
          sets: fed the Gnaw
          recap: In a village whose words were eaten, they served up another.
    choices:
      Follow the stink, with the Bull:
        to: The Bridge of Say-So
      Follow the small footprints, with the Sage:
        to: The Undelivered

  - name: The Bridge of Say-So
    text: >
      The stink leads to a gorge. The word for what used to cross it has been eaten, and only the
      toll-keeper is left. "One word each, to stand on," he says. "It has to be one that will bear
      weight, and you don't get it back." The Bull has only eleven. He lays them out on the grass,
      and looks at you to choose.
    notes: Whatever word is given up, the Bull's player must do without it for the rest of the session.
    cameos:
      - role: The Bull
        text: You have had most of them since you were a calf.
    questions:
      - name: the lost word
        ask: Which of the Bull's words do you walk across on?
        answers:
          - say: Retreat
            sets: travelled light
            text: It is as good as new. He had always thought that it was a kind of cheese.
          - say: Dinner
            text: It is broad and solid, and would carry a cart. He watches it go with brimming eyes.
          - say: Sorry
            sets: travelled light
            text: It is narrow, but it holds. He used it once. "Have his," he says, and nods at the Sage. "Never been out."
    next: The Gnaw
    recap: They crossed a gorge on one of the Bull's eleven words, and he has never said "{the lost word}" since.

  - name: The Undelivered
    text: >
      The footprints lead to a shed, and the shed is full to the rafters with answers. Here is
      every yes and no and not yet that the gods have sent since spring, each tied up with thread.
      They got as far as this. By the door is a peg with a very small satchel on it, and on top of
      the nearest heap is one with your name.
    notes: >
      An answer that is read here is only ink: it has to be delivered. Whoever takes the satchel
      has +20 with the goddess.
    questions:
      - name: the errand
        ask: What do you do in the shed?
        answers:
          - say: I take the satchel, and leave mine unopened
            sets: knew of her
            text: The strap is worn thin, and has been mended with hair. Whoever she is, she never missed a day.
          - say: I open mine
            text: It is certainly the answer. But with nobody to say it in your ear, it is like reading a recipe when you are starving.
          - say: I bar the door, to keep them safe
            sets: travelled light
            text: There are tooth marks on the sill already. You go on in a silence that you can use.
    recap: They found a shed full of the gods' answers, and nobody to carry them.

  - name: The Gnaw
    text: >
      It lies at the bottom of the gap, on a heap of husks. It is mostly mouth, and it is hard to
      say what else, because it has eaten that. Behind it, somebody small is sitting very straight.
      It turns toward you, and waits hopefully for you to call it something.
    notes: >
      It grows each round, so the party should be quick. Naming it hurts it, and feeds it for good.
      Change can add "tongue-tied", which stops the growth. If it wins, it goes off to sleep, and
      the party can still reach the goddess.
    additions:
      - when: fed the Gnaw
        text: It has five new syllables round its neck, like a roll of fat.
        modifier: -20
      - when: called the boy
        text: It had been counting on that boy, and has missed a meal.
        modifier: +10
      - when: travelled light
        text: You have come with very little to say, and it can't get a grip.
        modifier: +20
    opponent:
      name: The Gnaw
      strength: weak
      grows: yes
      lines:
        - >
          "Go on," it says, in the voice of the woman from the village. "What would you say I was?"
        - It eats the word for left, and for a moment you all have two right hands.
        - It has started on your name, from the far end. You can feel the last letter going.
      falls: It bursts like a wasps' nest, and the air is full of words going home. Cup. Bridge. Evening. Somewhere a woman shouts, "Tam!"
      wins: It eats the word for winning, out of your very mouths, and crawls away to sleep it off.
    combat: MP
    approaches:
      - do: Charge, without a word
        roll: Air, Beast, Death or Hate
        won: There is nothing in {hero}'s head for it to bite on. It is a great advantage.
        lost: At the last moment {hero} thinks of something clever, and it has that.
      - do: Hold your tongue, and stare it down
        roll: Stasis, Earth, Devotion or POW
        won: It gnaws at {hero}'s silence, and breaks a tooth.
        lost: A very small "oh" gets out of {hero}, and is gone.
      - do: Tell it exactly what it is
        roll: Truth, INT or CHA
        modifier: +30
        won:
          text: The word goes in like a spear. It screams, and then it tucks the end away in its cheek for later.
          sets: fed the Gnaw
        lost:
          text: It catches the word like a dog catching bacon.
          sets: fed the Gnaw
    guided:
      techniques:
        - {use: Change, target: The Gnaw, term: tongue-tied, then: stops growing}
    recap:
      won: At the bottom of the gap they burst the Gnaw, and the eaten words flew home.
      lost: At the bottom of the gap the Gnaw had the better of them, and went to sleep it off.

  - name: The Last in the Line
    rest: short
    text: >
      She is about as big as a hare, and she is still holding her place. "I carry the answers," she
      says. "Only the last step, from the pillow to the ear. I stood all day to be written down, and
      when I got to the desk, he looked at me, and looked at the page, and ruled a line. So I
      supposed that I wasn't so. Was that right?"
    notes: >
      The players name her, since nobody else ever has. She goes with them whatever they
      say. Owning up counts even if the roll is lost, but then it costs DP.
    additions:
      - when: knew of her
        text: You have had some time to think what you would say.
        modifier: +20
    questions:
      - name: her name
        ask: Nobody has ever called her anything. What is her name?
        answers:
          - Little Afterward
          - Just Before Waking
          - Oh, Of Course
    opponent: {name: A Long Wait, strength: weak}
    approaches:
      - do: "Say: we saw you, and we wanted it tidy"
        roll: Truth, Honor, Devotion or INT
        won:
          text: >
            It is the ugliest sentence that {hero} has ever made, and there is nothing wrong with it.
            She thinks it over. "It was a lovely page," she says, and gets down off her stone.
          sets: owned the mistake
          recap: They found the goddess who had been left off, named her {her name}, and told her the truth.
        lost:
          text: It comes out with so many reasons attached that she has to dig for it. But she finds it, and {hero} has to watch her find it.
          sets: owned the mistake
          changes: {DP: -1D6}
          recap: They found the goddess who had been left off, named her {her name}, and owned up badly.
      - do: Kneel, and ask her pardon
        roll: Harmony, Love, Loyalty or CHA
        won:
          text: Even kneeling, {hero} is too tall, and has to lie flat. Nobody has ever sent her a prayer of her own. She answers it herself.
          sets: owned the mistake
          recap: They found the goddess who had been left off, named her {her name}, and begged her pardon.
        lost:
          text: >
            "Not yet," she says. It is one of the three answers, and {hero} had never known how much it weighs. Still, she comes.
          sets: owned the mistake
          changes: {DP: -1D6}
          recap: They found the goddess who had been left off, named her {her name}, and were not yet forgiven.
      - do: Tell her that Chaos ate her entry
        roll: Illusion, CHA or POW
        modifier: +30
        won:
          text: She is so glad. She had thought that it was something about her. She holds {hero}'s finger all the way back, and it burns.
          sets: passed the blame
          recap: They found the goddess who had been left off, named her {her name}, and told her a kind lie.
        lost:
          text: >
            "I was there," she says gently. But she has carried a great many answers of that sort, and she comes along.
          sets: passed the blame
          recap: They found the goddess who had been left off, named her {her name}, and lied to her face.

  - name: The Foot of the Page
    text: >
      You lift her onto the desk. The page is as full as an egg, and the most beautiful thing that
      was ever made. Round the writing runs a thin strip of clean white, which is there to show that
      nothing was forgotten. Near the bottom is a god of some marsh or other, whom probably nobody
      would miss. The pen is in your hand.
    notes: >
      The margin is hard, because the page resists being wrong. Scraping is easy, and only moves the
      gap. If the margin is lost, she is at least remembered.
    additions:
      - when: owned the mistake
        text: The worst has been said already, and your hand is quite steady.
        modifier: +30
      - when: The Gnaw was lost
        text: Something under the desk is waking up, and the letters crawl away from it.
        modifier: -20
    opponent: The Ruled Line
    approaches:
      - do: Write her in the margin, for all to see
        roll: Truth, Stasis, Honor or INT
        won:
          text: >
            It goes in sideways, with a little arrow: {her name}. The page is ruined. Anybody can
            see that it was wrong once, and might be again. The draught stops.
          sets: wrote her in
          recap: They spoiled the perfect page, and wrote her in the margin.
        lost:
          text: The white will not take it. The ink stands in beads, and rolls off onto {hero}'s wrist, where it spells her name and stays.
          recap: The margin would not take her name, so {hero} wore it home.
      - do: Dip her feet, and let her walk round the edge
        roll: Movement, Disorder, Fertility or CHA
        won:
          text: >
            She goes all the way round the gods at a run, as she always has, and leaves a border of
            tiny prints. It is not spelling, but anybody can read it. The draught stops.
          sets: wrote her in
          recap: They spoiled the perfect page, and let her sign the margin with her feet.
        lost:
          text: She gets as far as the ruled line, and can't make herself step over. She wipes her feet on {hero}'s wrist, and the mark stays.
          recap: She dared not cross the line, so {hero} wore her mark home.
      - do: Scrape off the marsh god, to make room
        roll: Death or POW
        modifier: +40
        won:
          text: He comes off quite easily. She fits as if she had always been there. A long way away, all the frogs stop.
          sets: scraped the page
          recap: They scraped another god off the page, and it looked as good as new.
        lost:
          text: He clings, and {hero} has to scrape until the light shows through. She fits, more or less. A long way away, all the frogs stop.
          sets: scraped the page
          recap: They scraped another god off the page, and nearly went through it.
    choices:
      Go home, and get some sleep:
        to: The Last Step
      Stay, and ask what else was left out:
        to: The Second Edition
        when: wrote her in
      Walk her to the door first:
        to: The Last Step
        when: not wrote her in
        text: She says that it is quite all right, and that it was good of you to think of her. She has had a lot of practice.

  - name: The Second Edition
    modifier: +80
    text: >
      Lhankor Mhy looks for a long time at his ruined page. Then he takes a new one, and rules it
      with a border as wide as your hand. "For what I don't know," he says. "It is rather
      frightening. Stake something that you are sure of, and I will show you."
    notes: >
      A natural gift, for a quester who is identified with Lhankor Mhy. He wants them to win it,
      which is the +80. The ending is the same without it.
    opponent: Being Right
    contest:
      - text: Say "I don't know" aloud, in the library
        roll: Truth, Honor or CHA
      - text: Find the mistake in what you are surest of
        roll: Truth, Illusion or INT
      - text: Leave the space empty, and don't be afraid of it
        roll: Stasis, Devotion or POW
    gift:
      name: The Wide Margin
      from: Lhankor Mhy
      rune: Truth
      description: Round all that you know there is a little clear space, in which you notice who is missing.
      declined: The Last Step
    guided:
      won: Everything that you know moves up a little, and there is light round the edges.
      lost: You explain why, in your own case, there is really nothing to correct. He nods. He used to say that.
    recap:
      won: Then they learned from the Sage how to leave room for being wrong.
      lost: The Sage learned to leave room for being wrong, though they could not.
      text: They left the Sage ruling a new page, with a wider edge.

  - name: The Last Step
    rest: long
    text: >
      You sleep as though you had been poured. Toward morning there is a weight on the pillow, about
      that of a hare, and somebody is out of breath. She has half a year of these to get through.
      "You asked, '{the prayer}'" she says, and stands on tiptoe, and puts her hands round your ear.
    notes: Let the player who prayed say what the answer was, or keep it to themselves.
    additions:
      - when: not wrote her in; not scraped the page
        text: She is very faint, and can reach only those who know her name.
    questions:
      - name: the answer
        ask: What is the answer?
        answers:
          - say: The one that I hoped for
            text: You had not known that you were holding that breath. It has been in there since spring.
          - say: The other one
            text: It is a hard one, but it is yours, and somebody came all that way. You find that you can get up.
          - say: That is between her and me
            text: Quite right. She pats your ear, and is gone to the next house.
    onward: Wake up
    recap: And just before morning, an answer came.

endings:
  - title: The First Correction
    when: wrote her in; owned the mistake; not passed the blame; not fed the Gnaw
    best: yes
    mends: yes
    epilogue: >
      All over the country, people wake up knowing what to do. The gap has closed, and what lived in
      it has starved. That is why every book has margins, and why a sage who finds a mistake rings
      a small bell and buys the drinks. The last line of every prayer is for {her name}, though most
      people think that it is only a breath.
  - title: The Word in Its Cheek
    when: wrote her in; fed the Gnaw
    mends: yes
    epilogue: >
      The answers come again, and {her name} has her place. But you gave the Gnaw one good meal, and
      a crumb of it has lived on that ever since. It is too small now to eat a village. It waits
      until you are about to introduce an old friend, and then it takes just the one word.
  - title: The Error of the Copyist
    when: wrote her in
    mends: yes
    epilogue: >
      The answers come again, and {her name} has her place, with a note to say that it was no fault
      of the author's. That is why sages are never wrong, and have such unlucky servants. She
      delivers to the library last, and sometimes she is tired by then, and it has to wait.
  - title: The Silent Marsh
    when: scraped the page
    epilogue: >
      The page is perfect, and for a season {her name} runs her round. But there is a marsh now where
      nothing is so, with a gap in it just the shape of a god. It is a snug, dark place, and it
      smells a little like a tooth. Already the people there are short of a word for reeds.
  - title: The Name on the Wrist
    epilogue: >
      The List is as perfect as ever, and the gutters are still full. But you know of {her name}, and
      she comes to you, and to anybody whom you tell. It is slow work, one ear at a time. When there
      are enough of you, somebody must go back and try that margin again.
