package fanfold.games.sushigo.ruleset;

import fanfold.core.BadInput;
import fanfold.core.Counts;
import fanfold.core.Parameter;
import fanfold.games.sushigo.rules.NameIndex;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;

/**
 * A value in a rule file, resolved for one number of players. Any value may depend on that number:
 * {@code {2-5: [6, 3], 6-8: [6, 4, 2]}}. Errors name the key and the line.
 */
record YamlValue(String key, Node node, int players) {
  static YamlValue parse(String yaml, int players) {
    LoaderOptions options = new LoaderOptions();
    // Editors insert tabs and no-break spaces, which YAML does not accept as spaces.
    StreamReader text = new StreamReader(yaml.replace("\t", "    ").replaceAll("\\h", " "));
    try {
      Node root =
          new Composer(new ParserImpl(text, options), new Resolver(), options).getSingleNode();
      if (root == null) {
        throw new BadInput("the rule file is empty");
      }
      return new YamlValue("the rule file", root, players);
    } catch (MarkedYAMLException e) {
      throw new BadInput(
          "rule file, line %s: this is not YAML: %s"
              .formatted(e.getProblemMark().getLine() + 1, e.getProblem().replaceAll("\\s+", " ")),
          e);
    } catch (YAMLException e) {
      throw new BadInput("the rule file is not YAML: " + e.getMessage(), e);
    }
  }

  /** The values of a mapping, with each key looked up in {@code keys}. */
  <T> Map<T, YamlValue> entries(NameIndex<T> keys) {
    if (!(node instanceof MappingNode mapping)) {
      throw error(key + " must hold keys with values, each written 'key: value'");
    }
    Map<T, YamlValue> entries = new LinkedHashMap<>();
    for (NodeTuple tuple : mapping.getValue()) {
      YamlValue name = new YamlValue("a key", tuple.getKeyNode(), players);
      T named = name.read(keys::get);
      YamlValue value = new YamlValue(named.toString(), tuple.getValueNode(), players);
      if (entries.put(named, value) != null) {
        throw name.error(named + " is listed twice");
      }
    }
    return entries;
  }

  /** The values of a mapping that may have these keys and no others. */
  Fields fields(String... keys) {
    return new Fields(this, entries(new NameIndex<>("key", List.of(keys), List::of)));
  }

  /** The entries of one mapping, by key. */
  record Fields(YamlValue owner, Map<String, YamlValue> values) {
    Optional<YamlValue> find(String key) {
      return Optional.ofNullable(values.get(key)).map(YamlValue::forPlayerCount);
    }

    YamlValue get(String key) {
      return find(key).orElseThrow(() -> owner.error(owner.key + " lacks the key '" + key + "'"));
    }
  }

  int integer(int min, int max) {
    return forPlayerCount().read(text -> (int) Counts.parse(key, text, min, max));
  }

  List<Integer> integers(int min, int max, int maxLength) {
    List<Node> items = node instanceof SequenceNode list ? list.getValue() : List.of(node);
    if (items.isEmpty() || items.size() > maxLength) {
      throw error(key + " must list 1 to " + maxLength + " numbers");
    }
    return items.stream().map(item -> new YamlValue(key, item, players).integer(min, max)).toList();
  }

  boolean flag() {
    return read(Parameter.flag(key, "").reader());
  }

  <E extends Enum<E>> E choice(List<E> choices) {
    return read(new NameIndex<>(key, choices, e -> List.of(Parameter.wordFor(e)))::get);
  }

  <T> T read(Function<String, T> reader) {
    if (!(node instanceof ScalarNode scalar)) {
      throw error(key + " must be a single value");
    }
    return withLineNumber(() -> reader.apply(scalar.getValue()));
  }

  BadInput error(String message) {
    return new BadInput("rule file, line " + (node.getStartMark().getLine() + 1) + ": " + message);
  }

  private <T> T withLineNumber(Supplier<T> reading) {
    try {
      return reading.get();
    } catch (BadInput e) {
      throw error(String.valueOf(e.getMessage()));
    }
  }

  private YamlValue forPlayerCount() {
    if (!(node instanceof MappingNode mapping)
        || mapping.getValue().stream().noneMatch(YamlValue::isKeyedByPlayerCount)) {
      return this;
    }
    List<NodeTuple> matching =
        mapping.getValue().stream()
            .filter(
                t ->
                    new YamlValue(key, t.getKeyNode(), players)
                        .read(PlayerRange::parse)
                        .contains(players))
            .toList();
    if (matching.size() != 1) {
      throw error(key + " must have exactly one value for " + players + " players");
    }
    return new YamlValue(key, matching.getFirst().getValueNode(), players);
  }

  private static boolean isKeyedByPlayerCount(NodeTuple tuple) {
    return tuple.getKeyNode() instanceof ScalarNode name && name.getValue().matches("\\d.*");
  }
}
