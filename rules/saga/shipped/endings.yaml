# Of the lines `about` one thing, the first whose `when` holds is told. Besides the usual clauses,
# they can ask for triumph, survival, exile or ruin; an epilogue also for dead, vow kept, and a
# number of gifts or wounds.

legacies:
  - about: the rival
    when: won the feud
    text: Nobody of {neighbour} has crossed the boundary since without first taking off their hat.
  - about: the rival
    when: standing at least 2
    text: There is so much marrying with {neighbour} that the old feud has to be explained to children.
  - about: the rival
    when: standing at most -3
    text: The feud with {neighbour} outlasted the doom, and is thought the more serious of the two.

epilogues:
  - about: gifts
    when: gifts at least 3
    text: So much came back from the God Time with {hero} that dogs would never settle in that house.
  - about: gifts
    when: gifts at least 1
    text: What {hero} carried out of the God Time never grew dusty, and was never lent.
  - about: wounds
    when: wounds at least 1
    text: Something was left there too, and its place ached every Sacred Time.
  - about: memory
    when: dead; worshippers at least 100
    text: The grave is worn smooth by knees, and those who sleep beside it wake with good advice.
  - about: memory
    when: dead
    text: "{hero} did not see the end. A place is still laid at the feast, and the cup is found empty."
  - about: memory
    when: worshippers at least 100
    text: There is a shrine now. The image is nothing like, but it answers to the name of {hero}.
  - about: memory
    when: worshippers at least 10
    text: A few households keep a day for {hero}, and say that the butter comes quicker for it.
  - about: memory
    when: not exile; not ruin
    text: "{hero} grew old by the fire of {us}, correcting the people who told this story."
  - about: memory
    text: "{hero} took to the road, and told this story at other people's fires, for soup."
