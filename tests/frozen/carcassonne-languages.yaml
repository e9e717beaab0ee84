format: 1
game: carcassonne
title: Der Windhügel
language: de
symbols:
  - {id: muehle, name: Mühle, plural: Mühlen, gender: feminine, feature: road}
edge_kinds:
  - {id: moor, name: Moor, plural: Moore, gender: neuter, look: marsh}
translations:
  - language: en
    texts:
      - {of: title, was: Der Windhügel, text: Windy Hill}
      - {of: symbols/muehle/name, was: Mühle, text: mill, plural: mills}
