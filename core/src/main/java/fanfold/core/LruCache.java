package fanfold.core;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Keeps the values of the most recently used keys. It is thread-safe. */
public final class LruCache<K, V> {
  private final int capacity;
  private final Map<K, V> oldestFirst = new LinkedHashMap<>(16, 0.75f, true);

  public LruCache(int capacity) {
    this.capacity = capacity;
  }

  /** The key's value. If it is missing, other threads wait while it is created. */
  public synchronized V get(K key, Supplier<V> create) {
    V value = oldestFirst.computeIfAbsent(key, missing -> create.get());
    if (oldestFirst.size() > capacity) {
      oldestFirst.remove(oldestFirst.keySet().iterator().next());
    }
    return value;
  }
}
