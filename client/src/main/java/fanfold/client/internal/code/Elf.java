package fanfold.client.internal.code;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * What a Linux executable or library needs, from its headers.
 *
 * @param processor Lambda's name for it, or else a description
 * @param libraries the shared libraries that it loads
 * @param versions the symbol versions that it asks of them, such as {@code GLIBC_2.38}
 * @param loader the program that loads it, or empty if it is static
 */
record Elf(String processor, List<String> libraries, List<String> versions, String loader) {
  static final String MAGIC = "\u007fELF";

  private static final int X86_64 = 62;
  private static final int ARM64 = 183;
  private static final int LOAD = 1;
  private static final int DYNAMIC = 2;
  private static final int INTERPRETER = 3;
  private static final long NEEDED = 1;
  private static final long STRINGS = 5;
  private static final long VERSIONS_NEEDED = 0x6ffffffe;
  private static final int WEAK = 2;

  /** A part of the file that is loaded at an address. */
  private record Segment(int type, long offset, long address, long size) {}

  static Elf read(Path path) throws IOException {
    ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(path)).order(ByteOrder.LITTLE_ENDIAN);
    try {
      int machine = file.get(4) == 2 ? file.getShort(18) : 0;
      return machine == X86_64 || machine == ARM64
          ? read(file, machine == ARM64 ? "arm64" : "x86_64")
          : new Elf("a processor that Lambda lacks", List.of(), List.of(), "");
    } catch (IndexOutOfBoundsException _) {
      return new Elf("an unknown processor", List.of(), List.of(), "");
    }
  }

  private static Elf read(ByteBuffer file, String processor) {
    List<Segment> segments =
        IntStream.range(0, file.getShort(56))
            .map(i -> (int) file.getLong(32) + i * file.getShort(54))
            .mapToObj(
                at ->
                    new Segment(
                        file.getInt(at),
                        file.getLong(at + 8),
                        file.getLong(at + 16),
                        file.getLong(at + 32)))
            .toList();
    String loader = "";
    List<Long> names = new ArrayList<>();
    Map<Long, Long> tags = new HashMap<>();
    for (Segment segment : segments) {
      loader = segment.type == INTERPRETER ? textAt(file, segment.offset) : loader;
      for (long at = segment.offset;
          segment.type == DYNAMIC && at < segment.offset + segment.size;
          at += 16) {
        tags.put(file.getLong((int) at), file.getLong((int) at + 8));
        if (file.getLong((int) at) == NEEDED) {
          names.add(file.getLong((int) at + 8));
        }
      }
    }
    int strings = offsetOf(tags.getOrDefault(STRINGS, 0L), segments);
    return new Elf(
        processor,
        names.stream().map(name -> textAt(file, strings + name)).toList(),
        tags.containsKey(VERSIONS_NEEDED)
            ? versionsAt(file, offsetOf(tags.get(VERSIONS_NEEDED), segments), strings)
            : List.of(),
        loader);
  }

  /** A linked list of libraries, each with a linked list of versions. A link of 0 ends a list. */
  private static List<String> versionsAt(ByteBuffer file, int start, int strings) {
    List<String> versions = new ArrayList<>();
    for (int library = start, step = 1;
        step > 0;
        step = file.getInt(library + 12), library += step) {
      for (int version = library + file.getInt(library + 8), link = 1;
          link > 0;
          link = file.getInt(version + 12), version += link) {
        if ((file.getShort(version + 4) & WEAK) == 0) {
          versions.add(textAt(file, (long) strings + file.getInt(version + 8)));
        }
      }
    }
    return versions;
  }

  private static int offsetOf(long address, List<Segment> segments) {
    return segments.stream()
        .filter(
            each ->
                each.type == LOAD && each.address <= address && address < each.address + each.size)
        .mapToInt(each -> (int) (address - each.address + each.offset))
        .findFirst()
        .orElse(0);
  }

  private static String textAt(ByteBuffer file, long offset) {
    StringBuilder text = new StringBuilder();
    for (int at = (int) offset; file.get(at) != 0; at++) {
      text.append((char) file.get(at));
    }
    return text.toString();
  }
}
