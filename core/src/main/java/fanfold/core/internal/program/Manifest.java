package fanfold.core.internal.program;

import java.util.List;
import java.util.SortedMap;
import java.util.stream.Stream;

/**
 * All that decides what a program runs. It is uploaded like the files, and a request names only its
 * key. So one who may call the function, but not upload, cannot choose a command.
 *
 * @param commands one for each version that is compared
 * @param folder the absolute path of the working folder
 * @param files the program, and what it names or was given with it
 * @param inputs the input files, in their order
 * @param trialsPerStart how many trials one start of the program plays
 */
public record Manifest(
    List<String> commands,
    String folder,
    List<Pack> files,
    List<Pack> inputs,
    long timeoutMillis,
    int trialsPerStart,
    Needs needs) {
  /**
   * What stands between the program and Lambda.
   *
   * @param processors for each of its machine-code files, Lambda's name for the processor
   * @param obstacles each a reason why it cannot run there on any processor, with the remedy
   */
  public record Needs(SortedMap<String, String> processors, List<String> obstacles) {}

  public List<Pack> packs() {
    return Stream.concat(files.stream(), inputs.stream()).toList();
  }
}
