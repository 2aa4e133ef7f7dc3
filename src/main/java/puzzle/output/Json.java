package puzzle.output;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;

/**
 * Writes one JSON object, with its fields in the order they are put. A value is a string, a whole
 * number, a boolean, null, a board, a list of values or another object.
 */
public final class Json {
  private final StringBuilder fields = new StringBuilder();

  public Json put(String name, @Nullable Object value) {
    if (!fields.isEmpty()) {
      fields.append(',');
    }
    appendString(name);
    fields.append(':');
    append(value);
    return this;
  }

  private void append(@Nullable Object value) {
    if (value instanceof String string) {
      appendString(string);
    } else if (value instanceof Board board) {
      appendRows(board);
    } else if (value instanceof List<?> list) {
      fields.append('[');
      for (int i = 0; i < list.size(); i++) {
        fields.append(i == 0 ? "" : ",");
        append(list.get(i));
      }
      fields.append(']');
    } else {
      fields.append(value);
    }
  }

  private void appendRows(Board board) {
    fields.append("[[");
    for (int cell = 0; cell < board.shape().cells(); cell++) {
      if (cell > 0) {
        fields.append(board.shape().columnOf(cell) == 0 ? "],[" : ",");
      }
      fields.append(board.tileAt(cell));
    }
    fields.append("]]");
  }

  /** Escapes {@code <} too, so that no string can end the script element of a page. */
  private void appendString(String string) {
    fields.append('"');
    for (int i = 0; i < string.length(); i++) {
      char c = string.charAt(i);
      if (c == '"' || c == '\\') {
        fields.append('\\').append(c);
      } else if (c < ' ' || c == '<') {
        fields.append(String.format(Locale.ROOT, "\\u%04x", (int) c));
      } else {
        fields.append(c);
      }
    }
    fields.append('"');
  }

  @Override
  public String toString() {
    return "{" + fields + "}";
  }
}
