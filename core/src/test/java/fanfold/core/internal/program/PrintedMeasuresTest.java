package fanfold.core.internal.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrintedMeasuresTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      textBlock =
          """
      Score = 123                             @ {score=123.0}
      SCORE=-1.5e3                            @ {score=-1500.0}
      score: 1,234,567                        @ {score=1234567.0}
      Score = 7.~                             @ {score=7.0}
      [DATA] Wrong answers = 3                @ {wrong_answers=3.0}
      a=1,b=2 c = .5; time = 12ms             @ {a=1.0, b=2.0, c=0.5, time=0.012}
      12:00:01 INFO score=5                   @ {score=5.0}
      Result: score = 5 (best)                @ {score=5.0}
      wins = 55%                              @ {wins=0.55}
      score=1~score=2                         @ {score=2.0}
      {"score": 2, "won": true, "s": "x=1"}   @ {score=2.0, won=1.0}
      {~  "score": 2,~  "a": {~    "score": 1~  }~} @ {a_score=1.0, score=2.0}
      {'score': 2}                            @ {score=2.0}
      working~42                              @ {=42.0}
      1~2                                     @ {}
      5~1 2                                   @ {}
      score=1~Score = nan                     @ {}
      score=1~Score = 12,5                    @ {}
      Score = 3 / 4                           @ {}
      Score = 1 234 567                       @ {}
      score=50~Score = invalid                @ {}
      t = 950 ms, acc=12 %, u=1.2s            @ {acc=0.12, t=0.95, u=1.2}
      a = 5 s = 7                             @ {a=5.0, s=7.0}
      Score = 3/4                             @ {}
      Score = 2k                              @ {}
      Score = 1e999                           @ {}
      """)
  void readsWhatProgramsPrint(String lines, String expected) throws IOException {
    assertThat(read(lines.replace("~", "\n"))).hasToString(expected);
    assertThat(read("\uFEFF" + lines.replace("~", "\r\n\r\n"))).hasToString(expected);
  }

  @Test
  void readsAColouredScoreBetweenFloodsOfOtherOutput() throws IOException {
    String flood = "x = ".repeat(100_000) + "\n" + "noise\n".repeat(100_000);
    assertThat(read(flood + "\033[32mScore\033[0m = 9\n" + flood)).hasToString("{score=9.0}");
  }

  private static Map<String, Double> read(String text) throws IOException {
    Output output = new Output(new PrintedMeasures(0));
    output.read(new ByteArrayInputStream(text.getBytes(UTF_8)));
    return new TreeMap<>(output.finish().stream().findFirst().orElse(Map.of()));
  }
}
