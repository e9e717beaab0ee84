format: 1
game: carcassonne
title: The Besiegers
tiles:
  - id: besieged-wide-city
    name: Besieged wide city
    features:
      - {kind: city, edges: [N, E, W], marks: [besieged]}
  - id: besieged-east-gate
    name: Besieged east gate
    features:
      - {kind: city, edges: [N, W], marks: [besieged]}
      - {kind: road, edges: [E]}
  - id: besieged-town-gate
    name: Besieged town gate
    features:
      - {kind: city, edges: [N], marks: [besieged]}
      - {kind: road, edges: [S]}
  - id: besieged-town-and-east-bend
    name: Besieged town and east bend
    features:
      - {kind: city, edges: [N], marks: [besieged]}
      - {kind: road, edges: [E, S]}
  - id: besieged-south-gate
    name: Besieged south gate
    features:
      - {kind: city, edges: [N, W], marks: [besieged]}
      - {kind: road, edges: [S]}
  - id: besieged-town-and-west-bend
    name: Besieged town and west bend
    features:
      - {kind: city, edges: [N], marks: [besieged]}
      - {kind: road, edges: [S, W]}
