format: 1
game: carcassonne
title: The Cathars
tiles:
  - id: besieged-town
    name: Besieged town
    features:
      - {kind: city, edges: [N], marks: [besieged]}
  - id: besieged-town-by-the-road
    name: Besieged town by the road
    features:
      - {kind: city, edges: [N], marks: [besieged]}
      - {kind: road, edges: [E, W]}
  - id: besieged-corner-city
    name: Besieged corner city
    features:
      - {kind: city, edges: [N, W], marks: [besieged]}
  - id: besieged-corner-city-and-bend
    name: Besieged corner city and bend
    features:
      - {kind: city, edges: [N, W], marks: [besieged]}
      - {kind: road, edges: [E, S]}
