# A vow is a condition. Its {neighbour}, and its standing, are the clan's old rival's.

vows:
  - id: riches
    title: To make the clan rich
    when: Herds at least 7
    kept: "{hero} swore to make the clan rich, and lived to hear people complain about all the milking."
    broken: "{hero} swore to make the clan rich, and ever after counted other people's cattle from the road."
  - id: peace
    title: To end the feud with {neighbour}
    when: standing at least 1
    kept: "{hero} swore to end the feud, and has a cup of their own on a shelf in the hall of {neighbour}."
    broken: "{hero} swore to end the feud. The peace gift is still in its wrapping, under the bed."
  - id: victory
    title: To win the feud with {neighbour}
    when: won the feud
    kept: "{hero} swore to win the feud, and the children of {neighbour} are still sent to bed with that name."
    broken: "{hero} swore to win the feud, and left the oath to a niece, along with the spear."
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
    kept: "{hero} swore to make the clan dear to the gods, and the smoke of its altars goes straight up in any wind."
    broken: "{hero} swore to make the clan dear to the gods, who were polite about it."
