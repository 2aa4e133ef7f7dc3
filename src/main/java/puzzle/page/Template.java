package puzzle.page;

import java.util.HexFormat;
import puzzle.output.Json;
import puzzle.output.Resources;

/**
 * Joins the page's files and its data into one text. All of it is ASCII, which survives a shell
 * that re-encodes what it redirects, as Windows PowerShell does.
 */
final class Template {
  private static final String[] STYLES = {"page.css", "board.css", "search.css"};

  /** The last one starts the page. */
  private static final String[] SCRIPTS = {
    "dom.js",
    "stepper.js",
    "board.js",
    "outcome.js",
    "replay.js",
    "game.js",
    "search-model.js",
    "narration.js",
    "state-figure.js",
    "frontier.js",
    "totals.js",
    "tree-layout.js",
    "tree-overview.js",
    "tree-drawing.js",
    "tree-view.js",
    "search.js",
    "main.js"
  };

  private Template() {}

  /** The data goes in last, so that no text in it is taken for a place to fill. */
  static String fill(Json data) {
    return read("page.html")
        .replace("<style></style>", "<style>\n" + read(STYLES) + "</style>")
        .replace("<script></script>", "<script>\n\"use strict\";\n" + read(SCRIPTS) + "</script>")
        .replace("json\"></script>", "json\">" + ascii(data.toString()) + "</script>");
  }

  private static String read(String... names) {
    StringBuilder text = new StringBuilder();
    for (String name : names) {
      text.append(Resources.text(Template.class, name));
    }
    return text.toString();
  }

  private static String ascii(String json) {
    StringBuilder escaped = new StringBuilder(json.length());
    for (int i = 0; i < json.length(); i++) {
      char c = json.charAt(i);
      if (c <= '~') {
        escaped.append(c);
      } else {
        escaped.append("\\u").append(HexFormat.of().toHexDigits(c));
      }
    }
    return escaped.toString();
  }
}
