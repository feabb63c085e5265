package fanfold.client.cli.options;

import fanfold.core.internal.ShellWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Command lines as a run folder keeps them: the command, each {@code --name=value}, the rest. */
public final class StoredArguments {
  private static final String END_OF_OPTIONS = "--";
  private static final Set<String> NOT_KEPT = Set.of("--json", "--out", "--help");

  private StoredArguments() {}

  /** What the command was given, and its defaults too, since a later release may have others. */
  public static List<String> of(CommandSpec command) {
    List<String> arguments = new ArrayList<>(wordsOf(command));
    for (OptionSpec option : command.options()) {
      boolean defaulted = option.originalStringValues().isEmpty() && option.defaultValue() != null;
      spell(option, defaulted ? List.of(option.defaultValue()) : option.originalStringValues())
          .forEach(arguments::add);
    }
    arguments.add(END_OF_OPTIONS);
    command.positionalParameters().forEach(each -> arguments.addAll(each.originalStringValues()));
    return arguments;
  }

  /** The options that were given to this command, and no defaults. */
  public static List<String> givenTo(CommandSpec command) {
    return command.commandLine().getParseResult().matchedOptionsSet().stream()
        .flatMap(option -> spell(option, option.originalStringValues()))
        .toList();
  }

  /** The arguments, with these options in place of any of the same names. */
  public static List<String> overlay(List<String> arguments, List<String> options) {
    Set<String> names = options.stream().map(StoredArguments::nameOf).collect(Collectors.toSet());
    int end =
        arguments.contains(END_OF_OPTIONS) ? arguments.indexOf(END_OF_OPTIONS) : arguments.size();
    List<String> result = new ArrayList<>(arguments.subList(0, end));
    result.removeIf(argument -> names.contains(nameOf(argument)));
    result.addAll(options);
    result.addAll(arguments.subList(end, arguments.size()));
    return result;
  }

  /** Such as {@code [sushi, search]}. */
  public static List<String> wordsOf(CommandSpec command) {
    return Stream.of(command.qualifiedName().split(" ", -1)).skip(1).toList();
  }

  /** How the user started Fanfold, for a command that they can paste. */
  public static String launcher() {
    return ShellWords.quote(System.getProperty("fanfold.launcher", "fanfold"));
  }

  private static Stream<String> spell(OptionSpec option, List<String> values) {
    return NOT_KEPT.contains(option.longestName())
        ? Stream.empty()
        : values.stream().map(value -> option.longestName() + "=" + value);
  }

  private static String nameOf(String argument) {
    return argument.split("=", 2)[0];
  }
}
