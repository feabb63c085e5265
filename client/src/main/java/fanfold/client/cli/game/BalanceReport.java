package fanfold.client.cli.game;

import static java.util.stream.Collectors.joining;

import fanfold.client.analysis.game.GameBalance;
import fanfold.client.analysis.game.GameBalance.Move;
import fanfold.client.analysis.game.GameBalance.Seat;
import fanfold.client.cli.options.Assignments;
import fanfold.client.internal.text.Format;
import fanfold.client.report.Chart;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.client.stats.Estimate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Shows the balance of a game: the verdict, and then the figures, with variants side by side. */
public final class BalanceReport {
  private final List<GameBalance> variants;
  private final GameBalance first;
  private final int seats;
  private final Report report;

  private BalanceReport(String title, List<GameBalance> variants) {
    this.variants = variants;
    first = variants.getFirst();
    seats = variants.stream().mapToInt(each -> each.seats().size()).max().orElseThrow();
    report =
        new Report(
            "%s: %s of %s%s"
                .formatted(
                    title,
                    Format.count(first.games(), "game"),
                    first.player(),
                    variants.size() > 1 ? " for each variant, on the same deals" : ""));
  }

  public static Report of(String title, List<GameBalance> variants) {
    return new BalanceReport(title, variants).build();
  }

  private Report build() {
    List<String> verdict = addVerdict();
    addGames();
    addLadder();
    addMoves();
    report.say(
        "Brackets hold 95% intervals. A verdict on seats or moves allows for how many are compared.");
    return report.put("verdict", verdict).putAll(first).put("variants", variants);
  }

  private List<String> addVerdict() {
    List<String> all = new ArrayList<>();
    if (variants.size() > 1) {
      all.add(fairest());
      report.say(all.getFirst());
    }
    for (GameBalance each : variants) {
      List<String> sentences = new BalanceVerdict(each).sentences();
      report.say((variants.size() > 1 ? nameOf(each) + ":\n" : "") + String.join("\n", sentences));
      sentences.forEach(sentence -> all.add(labelled(each, sentence)));
    }
    return all;
  }

  /**
   * Names all variants in which no seat shows an edge, since they cannot be ranked. If there are
   * none, names the one nearest to par.
   */
  private String fairest() {
    List<GameBalance> even =
        variants.stream()
            .filter(each -> each.seats().stream().allMatch(seat -> seat.edge() == 0))
            .toList();
    if (even.isEmpty()) {
      return "The seats are uneven in every variant. They came nearest to par with %s."
          .formatted(
              nameOf(Collections.min(variants, Comparator.comparingDouble(BalanceReport::gapOf))));
    }
    double possible =
        even.stream()
            .mapToDouble(each -> new BalanceVerdict(each).possibleEdge())
            .max()
            .orElseThrow();
    return "No seat shows an edge with %s. These games could miss one of up to %s points."
        .formatted(
            even.stream().map(BalanceReport::nameOf).collect(joining(", or with ")),
            BalanceText.bound(possible));
  }

  private static double gapOf(GameBalance balance) {
    return balance.seats().stream()
        .mapToDouble(seat -> Math.abs(seat.share().mean() - balance.par()))
        .max()
        .orElseThrow();
  }

  private void addGames() {
    List<List<String>> rows = new ArrayList<>();
    for (int i = 0; i < seats; i++) {
      int seat = i;
      Function<GameBalance, Optional<Seat>> of =
          each -> each.seats().stream().skip(seat).findFirst();
      addRow(
          rows,
          "seat " + (seat + 1) + " wins",
          each -> of.apply(each).map(Seat::share).map(BalanceText::share));
      if (seat == 0 || seats > 2) {
        addRow(
            rows,
            "  less the first variant",
            each -> of.apply(each).map(Seat::difference).map(BalanceText::points));
      }
    }
    addRow(rows, "draws", each -> Optional.of(BalanceText.share(each.draws())));
    addRow(
        rows,
        "the leader at half time wins",
        each -> Optional.ofNullable(each.leaderWins()).map(BalanceText::share));
    addSpread(rows, "moves in a game", GameBalance::length);
    addSpread(rows, "the winner's margin", GameBalance::margin);
    Stream<String> names = variants.stream().map(each -> variants.size() > 1 ? nameOf(each) : "");
    report.add(new Section.Table(Stream.concat(Stream.of("figure"), names).toList(), rows));
    if (rows.stream().flatMap(List::stream).anyMatch(cell -> cell.endsWith("*"))) {
      report.say("* Not to be trusted: the figure rests on a few values, or on a very long tail.");
    }
    addChart(
        "Win share by seat",
        shareAxis(),
        each ->
            each.seats().stream().map(seat -> new Chart.Bar("seat " + seat.seat(), seat.share())));
  }

  private void addSpread(
      List<List<String>> rows, String name, Function<GameBalance, GameBalance.Spread> of) {
    addRow(rows, name, each -> Optional.of(BalanceText.number(of.apply(each).mean())));
    if (variants.stream().allMatch(each -> of.apply(each).mean().margin() == 0)) {
      return;
    }
    addRow(
        rows,
        "  a tenth have at most",
        each -> Optional.of(BalanceText.number(of.apply(each).p10())));
    addRow(
        rows,
        "  a tenth have at least",
        each -> Optional.of(BalanceText.number(of.apply(each).p90())));
  }

  private void addLadder() {
    int shown = seats == 2 ? 1 : seats;
    List<String> headings = new ArrayList<>(List.of("player", "wins among " + first.player()));
    IntStream.rangeClosed(1, shown).forEach(seat -> headings.add("seat " + seat + " wins"));
    List<List<String>> rows = new ArrayList<>();
    for (GameBalance each : variants) {
      each.ladder()
          .forEach(
              rung ->
                  rows.add(
                      ladderRow(
                          labelled(each, rung.player()),
                          BalanceText.share(rung.winShare()),
                          rung.seats(),
                          shown)));
      rows.add(
          ladderRow(
              labelled(each, each.player()),
              BalanceText.par(each) + " (par)",
              each.seats().stream().map(Seat::share).toList(),
              shown));
    }
    report
        .say(
            "The ladder of skill. Each player takes one seat among the main players, and then all seats:")
        .add(new Section.Table(headings, rows));
    addChart(
        "Win share of one player among " + first.player(),
        shareAxis(),
        each -> each.ladder().stream().map(rung -> new Chart.Bar(rung.player(), rung.winShare())));
    addChart(
        "Win share of seat 1, by who plays",
        shareAxis(),
        each ->
            Stream.concat(
                each.ladder().stream()
                    .map(rung -> new Chart.Bar(rung.player(), rung.seats().getFirst())),
                Stream.of(new Chart.Bar(each.player(), each.seats().getFirst().share()))));
  }

  private static List<String> ladderRow(
      String name, String wins, List<Estimate> shares, int shown) {
    return Stream.concat(
            Stream.of(name, wins),
            IntStream.range(0, shown)
                .mapToObj(seat -> seat < shares.size() ? BalanceText.share(shares.get(seat)) : ""))
        .toList();
  }

  private void addMoves() {
    List<String> kinds =
        variants.stream()
            .flatMap(each -> each.moves().stream())
            .map(Move::move)
            .distinct()
            .toList();
    if (kinds.isEmpty()) {
      return;
    }
    List<List<String>> rows = new ArrayList<>();
    for (String kind : kinds) {
      for (GameBalance each : variants) {
        each.moves().stream()
            .filter(move -> move.move().equals(kind))
            .map(
                move ->
                    List.of(
                        labelled(each, kind),
                        BalanceText.share(move.taken()),
                        BalanceText.points(move.worth())))
            .forEach(rows::add);
      }
    }
    report
        .say("A move's worth is the win share, in points, that a player loses by avoiding it:")
        .add(new Section.Table(List.of("move", "taken when offered", "worth"), rows));
    if (first.kindsLeftOut() > 0) {
      report.say(
          "%s of move that are taken less often are left out. Group the moves with the game's kindOf."
              .formatted(Format.count(first.kindsLeftOut(), "kind")));
    }
    addChart(
        "The worth of each move",
        "points of win share",
        each -> each.moves().stream().map(move -> new Chart.Bar(move.move(), move.worth())));
  }

  /** A row that no variant has is left out. */
  private void addRow(
      List<List<String>> rows, String name, Function<GameBalance, Optional<String>> cell) {
    List<Optional<String>> cells = variants.stream().map(cell).toList();
    if (cells.stream().anyMatch(Optional::isPresent)) {
      rows.add(
          Stream.concat(Stream.of(name), cells.stream().map(each -> each.orElse(""))).toList());
    }
  }

  private void addChart(String title, String axis, Function<GameBalance, Stream<Chart.Bar>> bars) {
    report.add(
        new Chart.Intervals(
            title,
            axis,
            100,
            variants.stream()
                .flatMap(
                    each ->
                        bars.apply(each)
                            .map(bar -> new Chart.Bar(labelled(each, bar.label()), bar.estimate())))
                .toList()));
  }

  private String shareAxis() {
    return variants.stream().allMatch(each -> each.seats().size() == seats)
        ? "%, where par is " + BalanceText.par(first)
        : "%";
  }

  private String labelled(GameBalance variant, String text) {
    return variants.size() == 1 ? text : nameOf(variant) + ": " + text;
  }

  private static String nameOf(GameBalance variant) {
    return new Assignments(variant.variant()).name();
  }
}
