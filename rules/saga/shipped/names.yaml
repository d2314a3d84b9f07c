# What a saga draws its clans and its people of note from. A temper reads after "who is".

clans: >
  Ash Ford clan, Black Ewe clan, Cold Spring clan, Crooked Oak clan, Curlew clan, Far Barley clan,
  Grey Heron clan, Hare Hill clan, Long Scythe clan, Nine Hearths clan, Otter Bank clan,
  Red Kettle clan, Rowan Gate clan, Stone Goose clan, Two Bridges clan, White Ram clan
women: >
  Aska, Berra, Dorasa, Eldrid, Ferena, Gunhela, Hessa, Inganna, Jorna, Kesta, Liorna, Maretha,
  Nessala, Oddveig, Rana, Sorala, Thyrla, Ustrid, Vessa, Yanna
men: >
  Andrin, Barnulf, Corvan, Dangmar, Eskil, Farnan, Gavrast, Hendrik, Ingkel, Jarang, Korlan,
  Lothvar, Marsten, Norrik, Orvald, Rastal, Stenn, Torkal, Ulmar, Venhar
tempers: >
  blunt, careful with grain, easily flattered, fond of a wager, generous to a fault, gloomy,
  hard to surprise, hot-headed, never on time, pious, proud, quick to forgive, shrewd, slow to anger,
  soft on children, stubborn, suspicious of strangers, talkative
titles:
  chief: the eldest
  priestess: the priestess
  warleader: the captain of the guard
  lawspeaker: the lawspeaker
  trader: the storekeeper
  herder: the herder
