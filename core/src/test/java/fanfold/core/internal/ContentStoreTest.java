package fanfold.core.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fanfold.core.BadInput;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ContentStoreTest {
  // From FIPS 180-2.
  private static final String HASH_OF_ABC =
      "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";

  private final Map<String, byte[]> source = new HashMap<>();
  private final List<String> fetched = new ArrayList<>();

  @TempDir Path folder;

  @Test
  void fetchesOnceAndOnlyWhatHasItsHash() {
    ContentStore store = storeOf(100);
    source.put(HASH_OF_ABC, "abd".getBytes(UTF_8));
    assertThatThrownBy(() -> store.file(HASH_OF_ABC))
        .hasMessageContaining("does not have that hash");
    assertThat(folder.resolve("store")).isEmptyDirectory();

    source.put(HASH_OF_ABC, "abc".getBytes(UTF_8));
    assertThat(store.file(HASH_OF_ABC)).hasContent("abc").isEqualTo(store.file(HASH_OF_ABC));
    assertThatThrownBy(() -> store.file("../" + HASH_OF_ABC)).isInstanceOf(BadInput.class);
    assertThat(fetched).hasSize(2);
  }

  @Test
  void dropsWhatHasGoneUnusedTheLongest() {
    ContentStore store = storeOf(100);
    Path first = store.file(offer(new byte[40]));
    Path second = store.file(offer(new byte[41]));
    store.file(offer(new byte[40]));
    Path third = store.file(offer(new byte[42]));

    assertThat(List.of(first, second, third)).map(Files::exists).containsExactly(true, false, true);
    assertThatThrownBy(() -> store.file(offer(new byte[101]))).hasMessageContaining("larger than");
  }

  @Test
  void aFolderKeepsItsLinksAndModesAndItsKeyWhenItIsOnlyTouched() throws IOException {
    Path bin = Files.createDirectories(folder.resolve("tool/bin"));
    assertThat(Files.writeString(bin.resolve("run3.1"), "code").toFile().setExecutable(true))
        .isTrue();
    Files.createSymbolicLink(bin.resolve("run"), Path.of("run3.1"));
    String key = pack();
    Files.setLastModifiedTime(bin.resolve("run3.1"), FileTime.fromMillis(5_000));

    assertThat(pack()).isEqualTo(key);
    assertThat(storeOf(1_000_000).folder(key).resolve("tool/bin/run"))
        .isSymbolicLink()
        .isExecutable()
        .hasContent("code");
  }

  private String pack() throws IOException {
    ByteArrayOutputStream tar = new ByteArrayOutputStream();
    Tar.pack(folder, List.of("tool"), tar);
    return offer(tar.toByteArray());
  }

  private String offer(byte[] content) {
    source.put(Sha256.keyOf(content), content);
    return Sha256.keyOf(content);
  }

  private ContentStore storeOf(long bytes) {
    return new ContentStore(
        folder.resolve("store"),
        bytes,
        key -> {
          fetched.add(key);
          return new ByteArrayInputStream(source.get(key));
        });
  }
}
