format: 1
game: carcassonne
title: Sage backs
sets: [base]
back_tone: "#8a9a82"
