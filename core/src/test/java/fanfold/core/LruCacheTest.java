package fanfold.core;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LruCacheTest {
  @Test
  void dropsTheKeyThatWasUsedLongestAgo() {
    LruCache<String, Integer> cache = new LruCache<>(2);
    cache.get("a", () -> 1);
    cache.get("b", () -> 2);
    cache.get("a", () -> 3);
    cache.get("c", () -> 4);
    assertThat(cache.get("a", () -> 5)).isEqualTo(1);
    assertThat(cache.get("b", () -> 6)).isEqualTo(6);
  }
}
