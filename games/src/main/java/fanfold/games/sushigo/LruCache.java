package fanfold.games.sushigo;

import java.util.LinkedHashMap;
import java.util.SequencedMap;
import java.util.function.Supplier;

/** Keeps the values of the most recently used keys. It is thread-safe. */
final class LruCache<K, V> {
  private final int capacity;
  private final SequencedMap<K, V> oldestFirst = new LinkedHashMap<>(16, 0.75f, true);

  LruCache(int capacity) {
    this.capacity = capacity;
  }

  /** The key's value. If it is missing, other threads wait while it is created. */
  synchronized V get(K key, Supplier<V> create) {
    V value = oldestFirst.computeIfAbsent(key, _ -> create.get());
    if (oldestFirst.size() > capacity) {
      oldestFirst.pollFirstEntry();
    }
    return value;
  }
}
