package fanfold.client.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a command found. It is built up once, and then shown in any of the three forms. */
public final class Report {
  private final String title;
  private final List<Section> sections = new ArrayList<>();
  private final Map<String, Object> json = new LinkedHashMap<>();
  private final Map<String, String> files = new LinkedHashMap<>();

  public Report(String title) {
    this.title = title;
  }

  public Report add(Section section) {
    sections.add(section);
    return this;
  }

  /** Adds a paragraph. */
  public Report say(String text) {
    return add(new Section.Text(text));
  }

  /** Adds a key to the JSON. Records, lists and maps come out as they are. */
  public Report put(String key, Object value) {
    json.put(key, value);
    return this;
  }

  /** Adds each component of a record as a key. */
  public Report putAll(Record value) {
    json.putAll(Json.fieldsOf(value));
    return this;
  }

  /** Adds a file to the run folder. */
  public Report attach(String name, String text) {
    files.put(name, text);
    return this;
  }

  public Map<String, String> files() {
    return Map.copyOf(files);
  }

  public String toJson() {
    return Json.pretty(json);
  }

  public String toText() {
    return toText(false);
  }

  public String toText(boolean colour) {
    return PlainText.of(title, sections, colour);
  }

  public String toHtml() {
    return Html.of(title, sections);
  }
}
