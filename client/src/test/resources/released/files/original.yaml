# Sushi Go rules for fanfold sushi --rules FILE. Change any number, or remove a card.
# A list of points is for 1 card, 2 cards and so on. With 'repeats: true' further cards
# start another set; without it they add nothing. Tied players 'split' a prize or each get
# it in 'full'. Any value may depend on the number of players: {2: 10, 3-5: 9}.
name: original
players: 2-5
rounds: 3
hand-size: {2: 10, 3: 9, 4: 8, 5: 7}
reshuffle: false
cards:
  nigiri:
    copies: {egg: 5, salmon: 10, squid: 5}
    points: {egg: 1, salmon: 2, squid: 3}
  maki:
    copies: {maki-1: 6, maki-2: 12, maki-3: 8}
    prizes: [6, 3]
    ties: split
  tempura: {copies: 14, points: [0, 5], repeats: true}
  sashimi: {copies: 14, points: [0, 0, 10], repeats: true}
  dumpling: {copies: 14, points: [1, 3, 6, 10, 15]}
  wasabi: {copies: 6, factor: 3}
  chopsticks: {copies: 4, second-card: before-reveal}
  pudding:
    copies: 10
    most: 6
    fewest: {2: 0, 3-5: -6}
    ties: split
