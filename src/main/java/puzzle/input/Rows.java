package puzzle.input;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import puzzle.input.Token.Kind;

/** Groups tokens into rows of cells, after working out which separator does which job. */
final class Rows {
  private Rows() {}

  /** The rows that hold a symbol. Their empty cells are still in them. */
  static List<List<Token>> of(List<Token> tokens) {
    Set<Kind> rowEnds = rowEnds(tokens);
    Set<Kind> cellEnds = cellEnds(tokens, rowEnds);
    List<List<Token>> rows = new ArrayList<>();
    int start = 0;
    for (int i = 0; i <= tokens.size(); i++) {
      if (i == tokens.size() || rowEnds.contains(tokens.get(i).kind())) {
        List<Token> row = cells(tokens.subList(start, i), cellEnds);
        if (!row.isEmpty()) {
          rows.add(row);
        }
        start = i + 1;
      }
    }
    return rows;
  }

  /**
   * The first bracket that has no partner. A wrapper's need none: it may have opened in a prefix,
   * or close after another board.
   */
  static @Nullable Token unpairedBracket(List<Token> tokens, boolean isWrapped) {
    Token outermost = null;
    int depth = 0;
    for (Token token : tokens) {
      if (isWrapped && (token.isBrace() || (depth == 0 && token.kind() == Kind.CLOSE))) {
        continue;
      }
      if (token.kind() == Kind.OPEN) {
        outermost = depth == 0 ? token : outermost;
        depth++;
      } else if (token.kind() == Kind.CLOSE && --depth < 0) {
        return token;
      }
    }
    return depth == 0 ? null : outermost;
  }

  private static Set<Kind> rowEnds(List<Token> tokens) {
    Set<Kind> ends =
        bracketsHoldRows(tokens)
            ? EnumSet.of(Kind.SLASH, Kind.OPEN, Kind.CLOSE)
            : EnumSet.of(Kind.SLASH, Kind.LINE_END);
    if (cellsNeedNoSemicolons(tokens, ends)) {
      ends.add(Kind.SEMICOLON);
    }
    return ends;
  }

  /** Whether two pairs of brackets or more hold several cells each, and not one tile or all. */
  private static boolean bracketsHoldRows(List<Token> tokens) {
    int rows = 0;
    int inside = -1; // the tokens since an opening bracket, or -1 after a closing one
    for (Token token : tokens) {
      if (token.kind() == Kind.OPEN) {
        inside = 0;
      } else if (token.kind() == Kind.CLOSE) {
        rows += inside > 1 ? 1 : 0;
        inside = -1;
      } else if (inside >= 0) {
        inside++;
      }
    }
    return rows > 1;
  }

  /** Whether some two cells of a row have no semicolon between them. */
  private static boolean cellsNeedNoSemicolons(List<Token> tokens, Set<Kind> rowEnds) {
    boolean afterSymbol = false;
    for (Token token : tokens) {
      if (token.kind() == Kind.SYMBOL) {
        if (afterSymbol) {
          return true;
        }
        afterSymbol = true;
      } else if (token.kind() == Kind.SEMICOLON || rowEnds.contains(token.kind())) {
        afterSymbol = false;
      }
    }
    return false;
  }

  /** Tabs can enclose an empty cell only where nothing else does; otherwise they are padding. */
  private static Set<Kind> cellEnds(List<Token> tokens, Set<Kind> rowEnds) {
    for (Token token : tokens) {
      Kind kind = token.kind();
      if (kind == Kind.COMMA || (kind == Kind.SEMICOLON && !rowEnds.contains(kind))) {
        return EnumSet.of(Kind.COMMA, Kind.SEMICOLON);
      }
    }
    return EnumSet.of(Kind.TAB);
  }

  /** The cells of one row, or none if all are empty. */
  private static List<Token> cells(List<Token> row, Set<Kind> cellEnds) {
    List<Token> cells = new ArrayList<>();
    Token last = null; // the last symbol or end of a cell
    boolean anySymbol = false;
    for (Token token : row) {
      if (token.kind() == Kind.SYMBOL) {
        cells.add(token);
        anySymbol = true;
        last = token;
      } else if (cellEnds.contains(token.kind())) {
        if (last == null || last.isEmptyCell()) {
          cells.add(token);
        }
        last = token;
      }
    }
    if (last != null && last.isEmptyCell()) {
      cells.add(last);
    }
    return anySymbol ? cells : List.of();
  }
}
