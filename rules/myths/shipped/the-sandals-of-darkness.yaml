name: The Sandals of Darkness
summary: >
  Something came by night and robbed the Storm Tribe, and nobody saw it. So Orlanth, the loudest of
  the gods, went to steal a pair of quiet shoes. Walk it against raiders, or whatever prowls.
notes: >
  A theft, for power factor 2. The road is all preparation for one medium contest, at Elvor's
  Workshop. Light and thunder make any step easy: a light spoils the leather, and thunder wakes
  the house. The best ending needs a pair of sandals, no light, and a kind word for their maker.

  The sandals are a stolen gift of Darkness. A thief with little of that Rune may tie them to
  Movement, as a lesser Rune, and is then unseen only while moving. Darkness folk can go to the
  front door, and win them as a natural gift. A party that comes away barefoot can still ask the Cat.
power: 2
depth: 2
mends: raids, bad spirits
lasting: answered the cobbler
lore:
  - text: Orlanth left his thunder at home that night, for the only time in his life.
    at: The Edge of Evening
  - The right pair is the one that you can't find.
  - Elvor has shod everything that walks by night, and has never once been complimented.
  - text: The guards are afraid of the dark, and will thank you for a candle.
    untrue: yes

roles:
  - name: The Thunderer
    figure: Orlanth
    about: You have never entered a room without everybody knowing. How hard can it be?
    lines:
      The Third Empty Byre: >
        "WE SHALL GO SECRETLY," says the Thunderer, and some slates come off the roof.
      The Road Under the Night: >
        "I am whispering," says the Thunderer. Far away, a dog begins to bark.
      The Sweeper of Offcuts: The Thunderer has been holding one breath since the border, and is going purple.
      The Voice at the Bench: The Thunderer, who has never in his life left a question unanswered, bites on his beard.
      The Raiders' Fire: >
        "Nobody is looking at me," the Thunderer breathes. "Is it like this for you all the time?"
  - name: The Cat
    figure: Yinkin
    about: Your brother wants to learn to creep. It has not crossed his mind to ask you.
    lines:
      The Third Empty Byre: >
        "If only we knew somebody who could walk quietly," says the Cat, from just behind you.
      The Edge of Evening: The Cat has nothing to leave behind, and washes one foot while the rest of you unpack.
      The Sweeper of Offcuts: >
        "Shoes," says the Cat. "All this way, for shoes."
      The Voice at the Bench: >
        "It is a trap," murmurs the Cat. "It is also a real question. The good ones are both."
      Bare Feet: The Cat is sitting in the middle of the path, being available.
  - name: The Night's Cousin
    figure: Argan Argar
    about: You were born down there, and came along to translate. You would rather pay.
    lines:
      The Edge of Evening: >
        "We don't call it the dark," says the Night's Cousin. "We call it indoors."
      The Road Under the Night: >
        "Lovely view from here," says the Night's Cousin, and seems to mean it.
      The Front Door: >
        "Wipe your feet," says the Night's Cousin, "and don't say that you see what he means."
      The Raiders' Fire: >
        "I know their mother," says the Night's Cousin. "She will hear about this."

stations:
  - name: The Third Empty Byre
    text: >
      Three nights running, something has walked in past the watch and out again with its arms full.
      It left no sound and no shape, only a footprint with very fine stitching. The oldest woman in
      the stead puts her nose to it. "Elvor's work," she says. "He makes shoes out of the night. You
      will never catch them until you have a pair. And take no light down there, for it spoils the
      leather."
    notes: >
      Let the players say what was taken, and make it matter: they will find it again at the
      raiders' fire. Be sure that they hear the warning about light.
    questions:
      - name: what was taken
        ask: The cattle were bad enough. What did they take last night?
        answers:
          - say: the cradle that we were all rocked in
            text: They lifted the baby out first, and tucked it in. Somehow that is worse.
          - say: the old bull's bell
            text: They carried it past nine sleeping dogs, and it never rang.
          - say: the chief's own front door
            text: He had been sitting up against it all night, with a spear.
    recap: When thieves whom nobody saw took {what was taken}, the Storm Tribe went to rob their shoemaker.

  - name: The Edge of Evening
    text: >
      The day ends at a low stone wall. You climb it as softly as you can, and birds go up for nine
      miles. It is the thunder. It has followed your family about for so long that none of you
      hears it any more, and now it sits on the wall, wagging, and expects to come too.
    notes: >
      Swallowing the thunder is easy, and it comes up again in the workshop, for −20 there. So does
      a thunder that would not stay.
    cameos:
      - role: The Thunderer
        text: It has slept on your feet since you were born.
    opponent: {name: The Faithful Thunder, strength: weak}
    approaches:
      - do: Tell it to stay, and mean it
        roll: Air, Truth, Death or Honor
        won:
          text: >
            It lies down along the hills with its chin on its paws. You can still hear it on summer
            evenings, a long way off, waiting for {hero} to come back.
          sets: left the thunder
          recap: They left their thunder at the edge of evening, where it grumbles still.
        lost:
          text: It stays until {hero} is out of sight. Then it comes after you on its belly, at what it believes is a distance.
          sets: brought the thunder
          recap: They told their thunder to stay, and it came anyway.
      - do: Sing it to sleep
        roll: Harmony, Earth, Love or CHA
        won:
          text: >
            It takes eleven verses. The rumbles come further and further apart, and {hero} eases a
            foot out from under the last of them. So this is what your own breathing sounds like.
          sets: left the thunder
          recap: They sang their thunder to sleep at the edge of evening.
        lost:
          text: It knows this one, and joins in the chorus. There will be no leaving it behind now.
          sets: brought the thunder
          recap: They tried a lullaby on their thunder, and it followed them, humming.
      - do: Swallow it, and hope that it stays down
        roll: POW
        modifier: +20
        won:
          text: It goes down like a live goat. All is wonderfully quiet, so long as {hero} doesn't laugh, stoop or get a fright.
          sets: brought the thunder
          recap: One of them swallowed the thunder, to keep it quiet.
        lost:
          text: About half of it goes down. The rest hangs out of the corner of {hero}'s mouth, muttering.
          sets: brought the thunder
          recap: One of them swallowed half of the thunder, and the rest came along.

  - name: The Road Under the Night
    text: >
      First you lose the colours, then the shapes, and then the comfortable idea that you have a
      front. The road goes down. Somewhere on the left is a drop, or something that breathes like
      one. On both sides great soft hides of darkness have been pegged out to cure, and they flinch
      when you so much as think about a candle.
    notes: >
      These are Elvor's hides, and one spark fades every pair in his shop. Whoever falls is bruised,
      and arrives. A party that learns to walk blind has an approach of its own in the workshop.
    cameos:
      - role: The Cat
        text: You can see perfectly well. Nobody has asked.
    opponent: {name: The Old Dark, strength: weak}
    approaches:
      - do: Shut your eyes, and ask your feet
        roll: Darkness, Earth, Movement or INT
        won:
          text: >
            With the eyes out of the way, there is plenty to go on. The road is worn in the middle,
            and warm where somebody has just used it. It turns out that {hero}'s feet have known
            such things for years.
          sets: learned the dark
          recap: They went down under the night with their eyes shut, and learned the road by foot.
        lost:
          text: The feet have a number of ideas. One of them is the drop. You all come down it after {hero}, and it does save time.
          changes: {MP: -1D3}
          recap: They went down under the night, the last part all at once.
      - do: Hold on to the Cat's tail
        roll: Beast, Harmony, Loyalty or Love
        won:
          text: >
            It takes some trust, for the tail goes along the tops of things. But {hero} never pulls,
            and after a mile or so begins to put each foot down as the Cat does, like a question.
          sets: learned the dark
          recap: They went down under the night in a string, behind the Cat.
        lost:
          text: After an hour {hero} remarks on how scaly the tail has become. Its owner has been wondering, too. You run the rest of the way.
          changes: {MP: -1D3}
          recap: They followed the wrong tail down under the night.
      - do: Strike one very small spark
        roll: Fire, Air or POW
        modifier: +40
        won:
          text: >
            There is the road, as plain as a plate. And there are the hides, acres of them, the
            deepest black that ever was, going grey from the edges in. It was only for a moment.
          sets: showed a light
          recap: They struck a spark on the road, and all the night's leather faded.
        lost:
          text: The spark shows {hero} nothing but a green blot. All round you there is a sigh, as of good cloth being ruined.
          sets: showed a light
          recap: They struck a spark on the road, and spoiled the night's leather for nothing.

  - name: The Sweeper of Offcuts
    text: >
      You hear tapping, and walk into a heap of scraps. A small shadow is sweeping them up, to be
      put under leaves and spoons. "Are you thieves?" it asks. "Only he never gets anybody else.
      Even the customers just take their parcels and go. Ten thousand years of the best work in the
      world, and the whole point of it is that nobody notices." It leans on its broom.
    notes: >
      The apprentice is the hint that Elvor wants to be praised. The back window leads to the theft.
      The front door is for Darkness folk, or anybody who can pass for them: a failure there leads
      to the window after all.
    questions:
      - name: the excuse
        ask: Well, are you thieves?
        answers:
          - say: Yes, and we have come a long way
            sets: told the sweeper
            text: >
              "That's nice," it says. "He likes it when they've come a long way. You want the pair
              that isn't there. I never told you."
          - say: We are only looking
            text: >
              "Not down here, you aren't," it says, and sweeps over your feet.
          - say: What does he pay you?
            sets: told the sweeper
            text: >
              Nobody has ever asked. It tells you at some length, and also that the best pair is
              kept in the gap on the top shelf.
    choices:
      Climb in at the back window:
        to: Elvor's Workshop
        text: The sweeper holds its broom steady for you to stand on, and looks the other way.
      Knock, as Darkness folk would:
        to: The Front Door
        text: You pull up your hoods, and try to walk as though you had been born in a cave.
    recap: At the shop they met the apprentice, who said that nobody ever praised the work.

  - name: The Front Door
    text: >
      The door is a thicker piece of the dark, with a knocker. On either side stands an enormous
      boot with nobody in it. "Family only," says the Left. "Whose child are you?" says the Right.
    notes: >
      Only Darkness will do here, or a very good lie. You may let a troll, or anybody who is
      identified with a god of Darkness, walk straight in.
    cameos:
      - role: The Night's Cousin
        text: You were measured for your first shoes here. They may remember.
    opponent: {name: The Left and the Right, strength: strong}
    approaches:
      - do: Name your mothers, back to the first night
        roll: Darkness
        modifier: +60
        won:
          text: By the ninth grandmother both boots are standing to attention. They ask after {hero}'s aunt.
          recap: At the front door they were known for family.
        lost:
          text: >
            "That one was a hill," says the Right. They boot you round the side of the house, where there is a window.
          recap: They were kicked from the front door, and landed under the window.
      - do: Claim to be a cousin by marriage
        roll: Illusion or CHA
        won:
          text: The boots confer. There was a wedding, and nobody could see who came. They let {hero} by.
          recap: At the front door they passed for cousins.
        lost:
          text: >
            "You smell of weather," says the Left. The kick carries you over the roof, to the back window.
          recap: They were kicked from the front door, and landed under the window.
    won: The Fitting
    lost: Elvor's Workshop

  - name: The Fitting
    modifier: +60
    text: >
      Cold, clever hands take you by the ankle. "Kin don't pay," says Elvor, "but kin must be
      measured. I cut to the part of you that nobody sees. Put down something of your own for me to
      work on, and keep still."
    notes: >
      The same sandals as a natural gift, without the −2 for theft. It takes a quester who is
      identified with Argan Argar. For another god of Darkness, offer it yourself with /gift offer.
    additions:
      - when: brought the thunder
        text: Something rumbles. The hands pause, and you blame your stomach.
        modifier: -20
    opponent: The Measure
    contest:
      - text: Stand on the leather, which is alive
        roll: Darkness, Earth, Harmony or POW
      - text: Tell him what you do when nobody is looking
        roll: Darkness, Truth, Illusion or CHA
      - text: Keep still while he sews your shadow to the sole
        roll: Darkness, Stasis, Devotion or POW
      - text: Walk up and down, until even he has lost you
        roll: Darkness, Movement or INT
    gift:
      name: Sandals Made to Measure
      from: Argan Argar
      rune: Darkness
      binding: item
      description: Whoever wears them walks unseen, and is at home wherever it is night.
      declined: Bare Feet
    won: The Voice at the Bench
    lost: Bare Feet
    guided:
      won: The last knot is bitten off. You look down from habit, and even the dark can't find you.
      lost: >
        "No," he says, and lets go. "There is daylight in you, right down in the heel. It would only rub."
    recap:
      won: Elvor measured them as kin, and made the sandals with his own hands.
      lost: Elvor measured them, and found too much daylight.
      text: They would put down nothing of their own for Elvor to work on.

  - name: Elvor's Workshop
    modifier: +60
    text: >
      It smells of wax and midnight. Somewhere a hammer is tapping, and between you and it are all
      the shoes that ever came up behind anybody. A thief must leave something of their own on the
      sill. That is the custom, and if you are caught, he keeps it.
    notes: >
      The medium contest, for a stolen gift. A wagerer may put Movement in place of Darkness, as a
      lesser Rune, for 2 less power: those sandals hide the wearer only while they move. The shop
      was not built against thieves from the daylight, which is the scene's +60.
    additions:
      - when: left the thunder
        text: Without the thunder, you can hear the very thread going through the leather.
      - when: brought the thunder
        text: The thunder picks this moment to clear its throat.
        modifier: -20
    opponent: The Listening House
    contest:
      - text: Cross a floor that is made of creaks
        approaches:
          - do: Walk as the road taught you
            roll: Darkness, Movement, Beast or POW
            modifier: +20
            when: learned the dark
            won: Each board draws breath to speak, and finds that {hero} has already gone.
            lost: One board remembers you from the road, and says hello.
          - do: Step only when the hammer falls
            roll: Harmony, Air or INT
            won: Tap, and a step. Tap, and a step. It is very nearly a dance, and {hero} is sorry when it ends.
            lost: He stops to thread a needle, and leaves {hero} on one leg.
          - do: Crawl under the benches
            roll: Earth, Beast or POW
            won: It is slow, and full of tacks, but nobody has ever thought to guard it.
            lost: The tacks are the guard.
      - text: Pass the two great boots that pace the shop with nobody in them
        approaches:
          - do: Tie their laces together
            roll: Disorder, Illusion, Movement or INT
            won: They take one more step, and lie down side by side, each blaming the other.
            lost: The laces tie {hero} instead, in a very good bow.
          - do: Order them to stand at ease
            roll: Death, Honor, Air or CHA
            won: They have been waiting for ages for somebody to say so. They sag, and steam a little.
            lost: They ask who your officer is, and tread on the answer.
          - do: Dazzle them with lightning
            roll: Air, Fire or POW
            modifier: +30
            won:
              text: They stagger off, blind in every eyelet. All along the shelves, the black goes out of the leather.
              sets: showed a light
            lost:
              text: Boots have no eyes. But the flash has faded every shelf in the shop.
              sets: showed a light
      - text: Find the right pair, among shoes for dancing till you die and shoes for leaving a husband
        approaches:
          - do: Reach for the gap on the top shelf
            roll: Truth, Darkness, INT or POW
            modifier: +20
            when: told the sweeper
            won: There is nothing there at all. It has two straps, and it is just {hero}'s size.
            lost: That gap is only a gap. There must be another.
          - do: Try them on, one after another
            roll: Movement, Fertility or POW
            won: One pair walks on water, and one only goes home. In the ninth, {hero} reaches down and can't find either foot.
            lost: These are the dancing ones. It takes all of you to get them off {hero}.
          - do: Have one quick look
            roll: Fire, Truth or POW
            modifier: +30
            won:
              text: Every pair casts a shadow but one. By the time that {hero} has it down, it is the colour of a mouse.
              sets: showed a light
            lost:
              text: A thousand pairs wince and turn grey, and now they all look alike.
              sets: showed a light
      - text: Get back to the window, with every shoe in the shop walking after you
        roll: Movement, Darkness, Air or POW
    gift:
      name: The Sandals of Darkness
      from: Elvor
      rune: Darkness
      stolen: yes
      binding: item
      description: >
        Whoever wears them walks unseen. Tied to Movement in place of Darkness, they work only
        while the wearer moves.
      declined: Bare Feet
    won: The Voice at the Bench
    lost: Bare Feet
    guided:
      won: You make for the window, and every shoe in the shop gets down and walks after you. At the sill they mill about, having lost the scent.
      lost: A hand takes you by the collar, measures your neck from habit, and drops you out of the window.
      spells:
        Silence:
          text: The floor opens its mouth to creak, and nothing comes. You feel how the dark likes to be walked on.
          sets: learned the dark
        Catseye:
          text: You need no light to see the top shelf, and the one gap in it that has been dusted.
          sets: told the sweeper
    recap:
      won: They crept past the empty boots, and out of a thousand pairs stole the one that could not be seen.
      lost: The house heard them, and Elvor put them out like cats.
      text: They listened at the window, and dared leave nothing on the sill.

  - name: The Voice at the Bench
    text: >
      You are all but gone when the hammer stops. "I can't tell where you are," says Elvor, "so they
      must be working. I could find you if you spoke, of course." There is a long pause. You hear
      him turn the hammer over. "Only I tried something new with the heel. I don't suppose that you
      would tell me how they feel?"
    notes: >
      He means both things. Whoever answers is snatched at, and a loss costs MP, but he has his
      answer either way. Only silence is safe, and he then shoes the raiders better than ever.
    sets: wore the sandals
    questions:
      - name: how they feel
        ask: Whether or not you tell him, how do they feel?
        answers:
          - like the cool side of the pillow
          - like being a child under the table
          - like nobody needing anything from me
    opponent: Elvor
    approaches:
      - do: Tell him, and then duck
        roll: Movement, Air, Beast or INT
        won:
          text: >
            "Like that?" His arm goes over {hero}'s head like a falling tree, because he has his
            pride. But as you run you can hear him saying it over to himself.
          sets: answered the cobbler
          recap: Elvor asked how they felt, and {hero} risked everything to say "{how they feel}".
        lost:
          text: >
            The awl takes a piece out of {hero} that will not grow back this year. "Thank you," he
            calls after you. "That is very useful."
          sets: answered the cobbler
          changes: {MP: -1D6}
          recap: Elvor asked how they felt, and {hero} said "{how they feel}", and bled for it.
      - do: Stand still, and praise the heel
        roll: Truth, Harmony, Honor or CHA
        won:
          text: >
            His hand closes round {hero}, and stays there until the praise is quite finished. Then it
            straightens a strap. "I never caught you," he says thickly.
          sets: answered the cobbler
          recap: Elvor asked how they felt, and {hero} stood still to say "{how they feel}".
        lost:
          text: >
            He listens to every word, and squeezes the whole time, being a spirit of darkness. You
            get {hero} away while he is blowing his nose.
          sets: answered the cobbler
          changes: {MP: -1D6}
          recap: Elvor asked how they felt, and {hero} said "{how they feel}", and was nearly crushed.
      - do: Say nothing, and go
        roll: POW
        modifier: +40
        won:
          text: It is perfectly easy. They are very good sandals. A long way up the road, you hear the hammer start again, harder.
          recap: Elvor asked how they felt, and they left him listening.
        lost:
          text: You go without a word, but {hero} trips on the step. "Ah," he says. "The heel." He sounds very tired.
          recap: Elvor asked how they felt, and they left him thinking that he had failed.

  - name: The Raiders' Fire
    text: >
      The fine footprints lead to a hollow, and there they all are with their shoes off: thin, grey,
      ordinary things, eating your cheese. One of them has its feet up on {what was taken}. You
      walk into the middle of the camp, and stand so near that you could salt their supper. Not one
      head turns.
    notes: No roll. They have earned this, so let them enjoy it, and ask for details.
    additions:
      - when: showed a light
        text: Then one frowns at a patch of grey in the air. The leather is faded, and you had better be quick.
    choices:
      Take back your own, and nothing else:
        to: end
        text: You lead the cattle out between the diners, one by one. In the morning they will have to start suspecting each other.
        recap: They walked unseen through the raiders' camp, and took back their own.
      Take their shoes as well:
        to: end
        text: You drop every left shoe down a well. Whatever comes for your cattle after this, you will hear it hopping.
        recap: They walked unseen through the raiders' camp, and left them one shoe each.
      Lean close to their chief, and say good evening:
        to: end
        text: It is the first thing that your family has ever said quietly. They are still running.
        recap: They walked unseen into the raiders' camp, and emptied it with a whisper.

  - name: Bare Feet
    text: >
      It is a long way back up, and you feel every stone. At the wall you sit down in a row, and
      nobody says anything about tomorrow night, or about {what was taken}. After a time it occurs to
      you that one of the family has walked unseen since the day that he was born, and has never
      owned a shoe.
    notes: The Cat's lesson is a smaller gift, and a natural one. It costs a wager, and some pride.
    questions:
      - name: the apology
        ask: What do you say to the Cat?
        answers:
          - say: We should have asked you first
            text: One ear turns round. It is more than you deserve.
          - say: There is a fish in it for you
            text: The tail wishes to know what size of fish.
          - say: I suppose you think this is funny
            text: He does. He has been thinking so since the byre.
    choices:
      Beg him for a lesson:
        to: The Cat's Lesson
      Go home, and sit up with the cows:
        to: The Long Watch
    recap: They climbed back barefoot, and {hero} told the Cat, "{the apology}."

  - name: The Cat's Lesson
    modifier: +60
    text: >
      "It isn't the feet," says Yinkin. "You all walk as though you were news. Put down something
      that you are proud of, there, on the wall. Now come along the top of it, and try to be nobody's
      business."
    notes: A natural gift, for a quester who is identified with Yinkin. Anybody else must steal it by watching.
    opponent: Your Own Importance
    contest:
      - text: Sit until the wall forgets you
        roll: Beast, Stasis, Earth or POW
      - text: Want the bird, without leaning toward it
        roll: Beast, Air, Illusion or INT
      - text: Fall off, and have meant to
        roll: Beast, Movement, Illusion or CHA
    gift:
      name: The Soft Foot
      from: Yinkin
      rune: Beast
      description: You can be seen as well as ever, but it seldom occurs to anybody to look.
      declined: The Long Watch
    next: The Long Watch
    guided:
      won: A wren lands on you, on its way to somewhere else. "Adequate," says Yinkin, who has never said so much before.
      lost: You come along the wall like a wedding. Yinkin shuts his eyes, and keeps what you put down.
    recap:
      won: He taught them to walk like nobody's business.
      lost: He tried to teach them to creep, and has not spoken of it since.
      text: He offered a lesson, but they were too proud to pay.

  - name: The Long Watch
    text: >
      The oldest woman looks at your feet, and is kind enough to talk about something else. The sun
      is going down. Whatever has been coming will come again, in its beautiful shoes, and you have
      until then to think of something that a loud family can do.
    notes: Any plan keeps the raiders off for a while. Only the Cat's lesson ends the trouble.
    choices:
      Hang a bell on everything:
        to: end
        text: You bell the cows, the gate, the buckets and the baby. Nobody in the stead will ever sleep again, but nor will they be surprised.
        recap: At home they hung a bell on everything that they had left.
      Spread the yard with flour:
        to: end
        text: It takes the whole winter's baking. At midnight a line of neat prints starts across the white, and stops, and thinks.
        recap: At home they floured the yard, and sat up to watch for footprints.

endings:
  - title: The Best Work That Nobody Ever Saw
    when: wore the sandals; answered the cobbler; not showed a light
    best: yes
    mends: yes
    epilogue: >
      By sunrise {what was taken} is back in its place, and nothing prowls here again. When the
      raiders go down for new shoes, Elvor finds that he is busy. He has cut some words over his
      bench, where no one will ever read them: "{how they feel}". And that is why the air goes so
      still before a storm. Orlanth is already here, with his sandals on.
  - title: The Grey Sandals
    when: wore the sandals; showed a light
    epilogue: >
      You have {what was taken} again, and the raiders keep away for a month. But the light got into
      the leather, and into all the rest of Elvor's stock, and he has had to sell it off as dusk.
      That is why there is an hour when anything might be a wolf. The thieves have learned to come then.
  - title: A Clean Theft
    when: wore the sandals
    mends: yes
    epilogue: >
      By sunrise {what was taken} is home, and those raiders never come back. But far down, a cobbler
      has decided that the heel was wrong, and is working on something quieter. Some day it will be
      sold to somebody who doesn't like you. Now and then, on a still night, you think that you
      don't hear it.
  - title: What the Cat Knew
    when: The Cat's Lesson was won
    mends: yes
    epilogue: >
      That night something in beautiful shoes tiptoes into the byre, and somebody in none is standing
      behind it. You never do get back {what was taken}, but nothing more goes. Ever since, the cat
      has had the best place by the fire, and the storm has had to go round him.
  - title: The Loud Family
    epilogue: >
      You never see {what was taken} again. The raids go on, though the raiders have to work harder.
      That is why you can hear a storm coming a day away, and get the washing in. Down under the
      night there is still a gap on the top shelf, and somebody dusts it, in case you should try again.
