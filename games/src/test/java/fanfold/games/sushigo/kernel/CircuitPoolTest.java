package fanfold.games.sushigo.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import fanfold.games.sushigo.ruleset.RuleSet;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;

class CircuitPoolTest {
  private static MatchCircuit.Key key(Strategy opponent, boolean ties) {
    Rules rules = RuleSet.named("fourteen").forPlayers(2);
    return new MatchCircuit.Key(new Match(rules, List.of(opponent)), rules.plainEntries(), ties);
  }

  private static MatchCircuit use(CircuitPool pool, MatchCircuit.Key key) {
    MatchCircuit circuit = pool.acquire(key, null);
    pool.release(circuit);
    return circuit;
  }

  @Test
  void keepsTheCircuitsThatWereUsedLast() {
    CircuitPool pool = new CircuitPool(1, 2);
    MatchCircuit plain = use(pool, key(Strategy.Named.RANDOM, false));
    MatchCircuit tied = use(pool, key(Strategy.Named.RANDOM, true));
    assertThat(use(pool, key(Strategy.Named.RANDOM, false))).isSameAs(plain);
    use(pool, key(Strategy.Named.RANDOM_ORDER, false));
    assertThat(use(pool, plain.key())).isSameAs(plain);
    assertThat(use(pool, tied.key())).isNotSameAs(tied);
  }

  @Test
  void lendsACircuitToOneUserAtATimeAndPrefersItsLast() {
    CircuitPool pool = new CircuitPool(2, 2);
    MatchCircuit first = use(pool, key(Strategy.Named.RANDOM, false));
    pool.acquire(first.key(), first);
    MatchCircuit second = pool.acquire(first.key(), first);
    assertThat(second).isNotSameAs(first);
    pool.release(first);
    pool.release(second);
    assertThat(pool.acquire(first.key(), first)).isSameAs(first);
  }

  @Test
  void aThreadOverTheLimitWaitsForACircuit() throws Exception {
    CircuitPool pool = new CircuitPool(1, 1);
    MatchCircuit lent = pool.acquire(key(Strategy.Named.RANDOM, false), null);
    FutureTask<MatchCircuit> next = new FutureTask<>(() -> use(pool, lent.key()));
    Thread borrower = Thread.ofPlatform().daemon().start(next);
    while (borrower.isAlive() && borrower.getState() != Thread.State.WAITING) {
      borrower.join(1);
    }
    assertThat(next).isNotDone();
    pool.release(lent);
    assertThat(next.get()).isSameAs(lent);
  }
}
