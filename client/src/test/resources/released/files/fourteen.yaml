# Sushi Go rules for fanfold sushi --rules FILE. Change any number, or remove a card.
# A list of points is for 1 card, 2 cards and so on. With 'repeats: true' further cards
# start another set; without it they add nothing. Tied players 'split' a prize or each get
# it in 'full'. Any value may depend on the number of players: {2: 10, 3-5: 9}.
name: fourteen
players: 2
rounds: 1
hand-size: 10
reshuffle: false
cards:
  nigiri:
    copies: {egg: 5, salmon: 5, squid: 5}
    points: {egg: 1, salmon: 2, squid: 3}
  maki:
    copies: {maki-1: 5, maki-2: 5, maki-3: 5}
    prizes: [6, 3]
    ties: full
  temaki: {copies: 5, most: 4, fewest: 0, ties: full}
  tempura: {copies: 5, points: [0, 5], repeats: true}
  sashimi: {copies: 5, points: [0, 0, 10], repeats: true}
  dumpling: {copies: 5, points: [1, 3, 6, 10, 15]}
  tofu: {copies: 5, points: [2, 6, 0]}
  eel: {copies: 5, points: [-3, 2, 7]}
  wasabi: {copies: 5, factor: 3}
  pudding: {copies: 5, most: 6, fewest: 0, ties: full}
