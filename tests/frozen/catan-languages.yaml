format: 1
game: catan
title: Der Windhügel
language: de
things:
  - {id: muehle, kind: token, name: Mühle, plural: Mühlen, gender: feminine}
translations:
  - language: en
    texts:
      - {of: title, was: Der Windhügel, text: Windy Hill}
      - {of: things/muehle/name, was: Mühle, text: mill, plural: mills}
