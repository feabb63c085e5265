# Sushi Go rules for fanfold sushi --rules FILE. Change any number, or remove a card.
# A list of points is for 1 card, 2 cards and so on. With 'repeats: true' further cards
# start another set; without it they add nothing. Tied players 'split' a prize or each get
# it in 'full'. Any value may depend on the number of players: {2: 10, 3-5: 9}.
name: party:master-menu
players: 2-8
rounds: 3
hand-size: {2-3: 10, 4-5: 9, 6-7: 8, 8: 7}
reshuffle: true
desserts-added: {2-5: [5, 3, 2], 6-8: [7, 5, 3]}
cards:
  nigiri:
    copies: {egg: 4, salmon: 5, squid: 3}
    points: {egg: 1, salmon: 2, squid: 3}
  temaki: {copies: 12, most: 4, fewest: {2: 0, 3-8: -4}, ties: full}
  sashimi: {copies: 8, points: [0, 0, 10], repeats: true}
  tofu: {copies: 8, points: [2, 6, 0]}
  onigiri:
    copies: {onigiri-circle: 2, onigiri-triangle: 2, onigiri-square: 2, onigiri-flat: 2}
    points: [1, 4, 9, 16]  # for a group of 1 to 4 shapes
  spoon: {copies: 3, players: 3-8}
  takeout-box: {copies: 3, points: 2}  # for each card turned over
  fruit:
    copies:
      two-watermelons: 2
      two-oranges: 2
      two-pineapples: 2
      watermelon-orange: 3
      watermelon-pineapple: 3
      orange-pineapple: 3
    points: [-2, 0, 1, 3, 6, 10]  # for each fruit, from no icons up
