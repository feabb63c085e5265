package fanfold.games.sushigo.referee;

import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Scoring;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.stream.IntStream;

/** One game with all its luck settled, which any order can then play. */
public final class Deal {
  /** How a seat picks in this game, from a sorted hand. */
  interface Picker {
    Card pick(List<Card> hand, int turn);
  }

  private final Match match;
  private final List<List<Card>> hands;
  private final List<Picker> opponents;

  Deal(Match match, List<List<Card>> hands, List<Picker> opponents) {
    this.match = match;
    this.hands = hands;
    this.opponents = opponents;
  }

  public Game play(Order order) {
    List<Picker> pickers = new ArrayList<>(opponents);
    pickers.addFirst((hand, _) -> order.bestOf(hand));
    List<ArrayList<Card>> held = hands.stream().map(ArrayList::new).toList();
    List<List<Game.Pick>> picks = new ArrayList<>();
    pickers.forEach(_ -> picks.add(new ArrayList<>()));
    for (int turn = 0; turn < match.rules().handSize(); turn++) {
      for (int seat = 0; seat < pickers.size(); seat++) {
        List<Card> hand = held.get(match.handHeld(seat, turn));
        Card card = pickers.get(seat).pick(hand, turn);
        picks.get(seat).add(new Game.Pick(List.copyOf(hand), card));
        hand.remove(card);
      }
    }
    return new Game(IntStream.range(0, picks.size()).mapToObj(s -> score(s, picks)).toList());
  }

  private Game.Seat score(int seat, List<List<Game.Pick>> picks) {
    Rules rules = match.rules();
    List<List<Card>> tables =
        picks.stream().map(own -> own.stream().map(Game.Pick::card).toList()).toList();
    SequencedMap<String, Integer> points = new LinkedHashMap<>();
    for (Scoring scoring : rules.scoring()) {
      points.put(scoring.name(), Scorer.points(scoring, tables).get(seat));
    }
    return new Game.Seat(
        picks.get(seat), points, Collections.frequency(tables.get(seat), rules.tieBreak()));
  }
}
