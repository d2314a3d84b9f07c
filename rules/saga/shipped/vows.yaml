# A vow is a condition. Its {neighbour}, and its standing, are the clan's old rival's.

vows:
  - id: riches
    title: To make the clan rich
    when: Herds at least 7
    kept: "{hero} swore to make the clan rich, and is still blamed for all the milking."
    broken: "{hero} swore to make the clan rich, and could tell you to a hoof how rich it nearly was."
  - id: peace
    title: To end the feud with {neighbour}
    when: standing at least 1
    kept: "{hero} swore to end the feud, and there is a cup in the hall of {neighbour} that nobody else may use."
    broken: "{hero} swore to end the feud. The peace gift is still in its wrapping, under the bed."
  - id: victory
    title: To win the feud with {neighbour}
    when: won the feud
    kept: "{hero} swore to win the feud, and the children of {neighbour} are still sent to bed with that name."
    broken: "{hero} swore to win the feud, and left the oath to a nephew, who keeps bees."
  - id: worship
    title: To be worshipped
    when: worshippers at least 100
    kept: "{hero} swore to be worshipped, and found that it mostly means being asked for things."
    broken: "{hero} swore to be worshipped, and had to make do with being liked."
  - id: one-hearth
    title: To make the clan one hearth
    when: Unity at least 7
    kept: "{hero} swore to make the clan one hearth, and nobody can now remember who used to sit apart."
    broken: "{hero} swore to make the clan one hearth, and was the last whom both sides would speak to."
  - id: favour
    title: To make the clan dear to the gods
    when: Blessing at least 7
    kept: "{hero} swore to make the clan dear to the gods, and the smoke of its offerings still goes straight up in any wind."
    broken: "{hero} swore to make the clan dear to the gods, who were polite about it."
