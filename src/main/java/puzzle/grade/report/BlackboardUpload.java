package puzzle.grade.report;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import puzzle.grade.csv.Csv;
import puzzle.grade.files.Contents;

/** One file for Blackboard's Grade Center, with each score and each report. */
final class BlackboardUpload {
  /** The format of feedback that may hold HTML. */
  private static final String HTML = "SMART_TEXT";

  private static final Map<Character, String> ESCAPES =
      Map.of('&', "&amp;", '<', "&lt;", '>', "&gt;", '"', "&quot;", '\n', "<br>");

  private BlackboardUpload() {}

  static Map<String, Contents> files(
      String column, List<Upload.Entry> entries, Consumer<String> warnings) {
    StringBuilder csv =
        new StringBuilder(
            line(
                "Username",
                column,
                "Grading Notes",
                "Notes Format",
                "Feedback to Learner",
                "Feedback Format"));
    for (Upload.Entry each : entries) {
      String user = each.submission().origin().id().orElse(each.address().name());
      if (each.submission().origin().id().isEmpty()) {
        warnings.accept(
            "no receipt gives the user name of "
                + each.submission().name()
                + ", so the upload guesses "
                + user
                + "; check it in Blackboard");
      }
      csv.append(
          line(Csv.shown(user), each.score().toString(), "", HTML, html(each.report()), HTML));
    }
    return Map.of(Upload.SCORES, Contents.of(csv.toString()));
  }

  private static String line(String... cells) {
    return Stream.of(cells).map(Csv::quoted).collect(joining(",", "", "\n"));
  }

  /** A sign after a semicolon is escaped too, since a spreadsheet may start a formula there. */
  private static String html(String text) {
    StringBuilder html = new StringBuilder("<pre>");
    boolean followsSemicolon = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean startsFormula = followsSemicolon && "=+@-".indexOf(c) >= 0;
      String written =
          startsFormula ? "&#" + (int) c + ";" : ESCAPES.getOrDefault(c, String.valueOf(c));
      followsSemicolon = c == ' ' ? followsSemicolon : written.endsWith(";");
      html.append(written);
    }
    return html + "</pre>";
  }
}
