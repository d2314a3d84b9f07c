dooms:
  - id: the-long-winter
    title: The Winter That Stays
    foretold: >
      A winter is coming that does not mean to leave. It has sent ahead to ask how many rooms
      there are.
    scenes: winter-herald, winter-granary, winter-walkers, winter-terms
    myth: The Lamp of Three Winters
    arrives: >
      On the first morning of Sacred Time the snow comes up the valley at a walk, and stops at the
      gate of {us}, to be let in.
    triumph: >
      The eaves begin to drip. {us} opens its doors on full byres and every face that went in, and
      the other clans come over the mud to ask for a light. Years are counted from this one.
    survival: >
      Spring comes, and finds {us} too thin to dance. There are steads where nobody digs out the
      door. But there is seed for one field, and somebody is already arguing about which.
    exile: >
      The winter stays, so {us} does not. You go south in good order, with the herds in the middle
      and the hearth fire in a pot. Somewhere there is a valley that has never heard of you.
    ruin: >
      The winter stays. People leave by ones and twos, saying that they are going for wood. Much
      later a traveller crosses a smooth white valley, and thinks that it would be a good place for a clan.

dilemmas:
  - id: winter-herald
    title: The Herald of Frost
    comes: doom
    text: >
      A small white man is pacing out the hall of {us}, and the rushes crackle where he treads. His
      master will be coming to stay, he says, in a few years, for good. He is only here to measure.
      Would somebody hold the other end of the string?
    answers:
      - do: Tell the clan that he was a pedlar
        advice: {chief: "They have hay to get in. Let them get it in happy."}
        cautious: yes
        won:
          text: The hay is got in, with singing. His footprints stay on the floor, and you put a bench over them.
          unity: 1
      - do: Hold the string, and get him talking
        advice: {trader: "Nobody ever asks a servant how he is."}
        roll: Charm or Insight
        won:
          text: His master can't abide a lamp that was lit from another lamp. He has said too much, and the altar is rimed for a month.
          readiness: 2
          blessing: -1
        lost:
          text: He learns where the stores are kept, and thanks you. The nearest byre is found frozen, with the cows standing up.
          herds: -1
      - do: Set everyone to cutting peat, from today
        advice: {herder: "Somebody will have to tell them that there is no midsummer fair."}
        won:
          text: The stack grows as long as the hall. People give it your names, and kick it as they pass.
          readiness: 1
          unity: -1

  - id: winter-granary
    title: The Deep Granary
    comes: doom
    text: >
      There is one place on your land where frost has never lain, and it is the barrow of the
      founders. {herder} points out that it is dry, deep and large enough for three years' grain.
      It is also full of founders.
    answers:
      - do: Leave the dead their house
        advice: {priestess: "We may be wanting to move in with them ourselves."}
        cautious: yes
        won:
          text: You mend their door instead. That night everybody dreams of being patted on the head.
          blessing: 1
      - do: Move the bones to the loft
        advice: {lawspeaker: "They founded a clan. They would not want to be all that is left of it."}
        won:
          text: The grain goes in. The founders are stacked over the hall, where they can hear everything, and they walk about.
          readiness: 2
          blessing: -2
      - do: Go in, and ask them to move up
        advice: {chief: "Take beef. My grandmother never agreed to anything before dinner."}
        roll: Spirit Combat or Orate
        won:
          text: In the morning the bones are all down one end, with their knees drawn up.
          readiness: 2
          herds: -1
        lost:
          text: They keep the beef, and tell you at length about the winters that they had.
          herds: -1

  - id: winter-walkers
    title: Those Who Have Seen It
    comes: doom
    text: >
      Sixty people come down from the north, with few fingers among them. The winter has been at
      their valley for two years. They know what it eats, where it gets in, and what they should have
      done. They would like to tell you indoors.
    answers:
      - do: Give them bread, and point south
        advice: {trader: "Sixty mouths. I only mention it."}
        cautious: yes
        won:
          text: They thank you, having expected less. One looks back at your thatch, and shakes her head.
      - do: Take them all in
        advice: {priestess: "We shall be on that road ourselves, if we learn nothing."}
        won:
          text: They eat like a fire. Then they go round the steads, stopping up holes that you had thought were windows.
          readiness: 2
          people: 8
          herds: -2
      - do: Keep the wisest, and talk {neighbour} into the rest
        advice: {lawspeaker: "Call it an honour. It has worked before."}
        roll: Bargain or Fast Talk
        won:
          text: You keep an old woman who can smell snow three days off. Your neighbours count their honour, and their loaves.
          readiness: 2
          standing: -1
        lost:
          text: They will not be parted, and leave in the night. Your own people saw you picking them over.
          unity: -1

  - id: winter-terms
    title: The Winter's Terms
    comes: doom
    text: >
      The small white man is back, with the string wound up. His master is over the next ridge, and
      is not unreasonable. He would come more slowly for a present: something warm. He looks at the
      cattle, and then for rather longer at {chief}.
    answers:
      - do: Give him nothing, and bar the door
        advice: {warleader: "Let us all be here when it comes."}
        cautious: yes
        won:
          text: Everybody sleeps in the hall, in a heap. It is remembered as a good night.
          unity: 1
      - do: Give him the cattle
        advice: {herder: "I will walk them up. They would not go with a stranger."}
        won:
          text: Their breath hangs over the ridge long after the lowing stops. You have nine more days, and use every one.
          readiness: 2
          herds: -3
      - do: Let {chief} go with him
        advice: {chief: "I have sat through forty moots. I can keep anybody waiting."}
        won:
          text: For a week the snow stands on the ridge, and a voice can be heard going through the genealogies. Then it can't. Nobody will look at the ring.
          readiness: 2
          unity: -2
          dies: chief
