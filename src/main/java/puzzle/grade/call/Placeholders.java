package puzzle.grade.call;

import static java.util.regex.Matcher.quoteReplacement;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import puzzle.grade.process.Platform;

/**
 * Puts values into a command so that they stay text.
 *
 * @param values the arguments that each placeholder stands for
 */
public record Placeholders(Map<String, List<String>> values) {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{[a-z]+}");

  /** What changes how a shell reads the next placeholder, or a placeholder itself. */
  private static final Pattern QUOTING = Pattern.compile("\\\\[\\\\\"']|[\"']|\\{[a-z]+}");

  private static final Pattern PLAIN = Pattern.compile("[\\w./:,+=-]+");

  /** A placeholder that is a whole word gives its arguments. Within a word, it gives one text. */
  List<String> inWords(List<String> template) {
    List<String> words = new ArrayList<>();
    for (String word : template) {
      if (values.containsKey(word)) {
        words.addAll(arguments(word));
      } else {
        words.add(
            PLACEHOLDER.matcher(word).replaceAll(found -> quoteReplacement(text(found.group()))));
      }
    }
    return words;
  }

  /** A placeholder means the same whether or not the line's author put quotes around it. */
  String inShell(String template) {
    StringBuilder line = new StringBuilder();
    String open = "";
    Matcher matcher = QUOTING.matcher(template);
    while (matcher.find()) {
      String found = matcher.group();
      String filled = found;
      if (values.containsKey(found)) {
        filled =
            open.isEmpty()
                ? arguments(found).stream().map(Placeholders::forThisShell).collect(joining(" "))
                : withinQuotes(open, text(found));
      } else if (found.equals(open) || (open.equals("'") && found.equals("\\'"))) {
        open = "";
      } else if (open.isEmpty() && found.length() == 1) {
        open = found;
      }
      matcher.appendReplacement(line, quoteReplacement(filled));
    }
    return matcher.appendTail(line).toString();
  }

  private List<String> arguments(String placeholder) {
    return values.getOrDefault(placeholder, List.of(placeholder));
  }

  private String text(String placeholder) {
    return String.join(" ", arguments(placeholder));
  }

  private static String forThisShell(String word) {
    return Platform.IS_WINDOWS ? '"' + word + '"' : quoted(word);
  }

  private static String withinQuotes(String quote, String text) {
    return Platform.IS_WINDOWS ? text : quote + quoted(text) + quote;
  }

  /** The word as a POSIX shell needs it. */
  static String quoted(String word) {
    return PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
  }

  public static String line(List<String> words) {
    return words.stream().map(Placeholders::quoted).collect(joining(" "));
  }
}
