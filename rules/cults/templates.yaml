# Each cult's modifiers replace the default ones, action by action.
- {name: Voices of the High Wind, god: Orlanth, holy_place: Kestrel Tor, region: Sartar,
   members: 240, funds: 18_000, mythic: 9, modifiers: {HeroQuest: 1, Go on Missions: 2},
   buildings: [{name: The Open Hall, temple: minor}], items: [{name: Thunderstone, power: 4}]}

- {name: Barley Mothers, god: Ernalda, holy_place: The First Furrow, region: Sartar,
   members: 520, funds: 90_000, mythic: 12, modifiers: {Recruit: -5, Warfare: -2},
   specials: [Emergency Tithing],
   buildings: [{name: The Loom House, temple: major, seasons: 8, owed: 80_000}]}

- {name: Fellowship of the Fair Scale, god: Issaries, holy_place: Three Roads Market, region: Prax,
   members: 130, funds: 60_000, mythic: 5, modifiers: {Gather Knowledge: 3, HeroQuest: -1},
   wealth: 150}

- {name: Grey Oath, god: Humakt, holy_place: The Field of Planted Swords, region: Prax,
   members: 310, funds: 45_000, mythic: 8, modifiers: {Recruit: -10, Warfare: 4},
   specials: [Warfare]}

- {name: Keepers of the Unlit Lamp, god: Arkat, holy_place: A cellar under the old wall,
   members: 170, funds: 22_000, mythic: 14, modifiers: {Assassination: 3, Arkati Infighting: -4},
   region: Safelster, specials: [Assassination, Arkati Infighting]}

- {name: True Heirs of the Liberator, god: Arkat, holy_place: The Broken Stair, region: Safelster,
   members: 200, funds: 12_000, mythic: 10, modifiers: {HeroQuest: 2, Arkati Infighting: 2},
   specials: [Arkati Infighting]}
