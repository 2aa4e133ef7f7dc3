package puzzle.input;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import puzzle.board.Board;
import puzzle.board.Shape;
import puzzle.testing.Boards;
import puzzle.testing.Effort;

/** One slip in a right batch never gives an answer for a board that nobody wrote. */
class BatchSlipTest {
  private static final String TYPOS = "0123456789*-q ,/#|+=:[]\n";

  /** An empty line, a fence, a label or a size line. */
  private static final String SEPARATOR = "(?m)^[ ,|/]*$|^```.*|^\\w.*?:|^\\dx\\d$";

  private static final String RULE = "^(?!---\\+---$)[^\\d|\n]{3,}$";

  /** How one board is written, given its rows with spaces between their cells. */
  private enum Drawing {
    PLAIN(rows -> String.join("\n", rows)),
    COMMAS(rows -> String.join("\n", rows).replace(' ', ',')),
    PACKED(rows -> String.join("\n", rows).replace(" ", "")),
    NUMPY(rows -> "[[" + String.join("]\n [", rows) + "]]"),
    COLUMN(rows -> String.join(" ", rows).replace(' ', '\n')),
    ONE_LINE(rows -> String.join("/", rows)),
    BOX(rows -> "+---+---+\n" + barred(rows).collect(joining("\n+---+---+\n")) + "\n+---+---+"),
    FRAME(rows -> "+-------+\n" + barred(rows).collect(joining("\n")) + "\n+-------+"),
    CROSSES(rows -> String.join("\n---+---\n", rows).replace(" ", " | ")),
    MARKDOWN(rows -> barred(rows).collect(joining("\n")).replaceFirst("\n", "\n|---|:-:|\n"));

    final Function<List<String>, String> write;

    Drawing(Function<List<String>, String> write) {
      this.write = write;
    }

    private static Stream<String> barred(List<String> rows) {
      return rows.stream().map(row -> "| " + row.replace(" ", " | ") + " |");
    }
  }

  /** What stands above each board. */
  private enum Gap {
    NONE(""),
    EMPTY_LINE("\n"),
    RULE("---\n"),
    TWO_RULES("=====\n=====\n"),
    FENCE("```\n"),
    HEADING("Board 1:\n"),
    START("Start: "),
    SIZE_LINE("RxC\n"),
    TWO_NUMBERS("R C\n"),
    SIDE("R\n");

    final String text;

    Gap(String text) {
      this.text = text;
    }
  }

  private record Form(Drawing drawing, Gap gap, Shape shape, boolean hasSize) {
    String write(List<Board> boards) {
      String above = gap.text.replace("R", "" + shape.rows()).replace("C", "" + shape.columns());
      return boards.stream()
          .map(board -> List.of(board.toString().replace('*', '0').split("/")))
          .map(rows -> above + drawing.write.apply(rows) + "\n")
          .collect(joining());
    }

    private boolean isParted() {
      return switch (gap) {
        case NONE -> drawing == Drawing.ONE_LINE || drawing == Drawing.FRAME;
        case RULE, TWO_RULES -> drawing != Drawing.BOX;
        default -> true;
      };
    }

    /** Whether the manual promises that boards written like this are read. */
    boolean isRead() {
      boolean isSquare = shape.rows() == shape.columns();
      boolean isSized = gap.compareTo(Gap.SIZE_LINE) >= 0;
      return (isParted() || (isSquare && !hasSize && drawing != Drawing.COLUMN))
          && (isSquare || gap != Gap.SIDE)
          && (gap != Gap.START || !Set.of(Drawing.BOX, Drawing.FRAME).contains(drawing))
          && !(isSized && (drawing == Drawing.ONE_LINE || drawing == Drawing.COLUMN))
          && (drawing != Drawing.PACKED || shape.cells() <= 10)
          && (drawing != Drawing.COLUMN || shape.cells() == 9);
    }

    /**
     * Whether one slip can turn a separator into a row, as with {@code 2 2}, {@code 2x} or a fence
     * above one tile. The text is then just as much another batch with another slip.
     */
    boolean isAmbiguous() {
      boolean isPackedSize = drawing == Drawing.PACKED && gap == Gap.SIZE_LINE;
      return (shape.columns() == 2 && (gap == Gap.TWO_NUMBERS || isPackedSize))
          || (isPackedSize && hasSize && shape.rows() == 2)
          || (drawing == Drawing.COLUMN && gap == Gap.FENCE);
    }

    /** Such a first line is as good a size line as a row. */
    boolean beginsWithItsSize(Board board) {
      return board.tileAt(0) == shape.rows()
          && (drawing == Drawing.COLUMN || (shape.columns() == 2 && board.tileAt(1) == 2));
    }

    List<String> read(String text) {
      return BatchReaderTest.read(text, hasSize ? shape : null);
    }
  }

  static Stream<Form> forms() {
    List<Form> forms = new ArrayList<>();
    for (Drawing drawing : Drawing.values()) {
      for (Gap gap : Gap.values()) {
        for (int[] sides : new int[][] {{2, 2}, {2, 3}, {3, 2}, {3, 3}, {4, 2}, {4, 4}, {6, 3}}) {
          forms.add(new Form(drawing, gap, Shape.of(sides[0], sides[1]), false));
          forms.add(new Form(drawing, gap, Shape.of(sides[0], sides[1]), true));
        }
      }
    }
    return forms.stream().filter(form -> form.isRead() && !form.isAmbiguous());
  }

  static Stream<Drawing> drawings() {
    return Stream.of(Drawing.values());
  }

  @ParameterizedTest
  @MethodSource("drawings")
  void everyAnswerIsForABoardThatWasWritten(Drawing drawing) {
    Random random = new Random(drawing.ordinal());
    for (Form form : forms().filter(each -> each.drawing == drawing).toList()) {
      for (int round = 0; round < Effort.either(2, 8); round++) {
        List<Board> boards = boards(form.shape, random);
        if (boards.stream().anyMatch(form::beginsWithItsSize)) {
          continue;
        }
        List<String> written = boards.stream().map(Board::toString).toList();
        String clean = form.write(boards);
        assertThat(form.read(clean)).as("%s:%n%s", form, clean).isEqualTo(written);
        for (int slips = 0; slips < Effort.either(8, 20); slips++) {
          String text = withSlip(clean, random);
          assertThat(form.read(text))
              .as("%s:%n%s", form, text)
              .isNotEmpty()
              .filteredOn(record -> !record.startsWith("line ") && !written.contains(record))
              .allMatch(board -> standingAlone(text).contains(digitsOf(board)));
        }
      }
    }
  }

  /** Boards near a goal, and repeated ones, since their rows shift into valid boards. */
  private static List<Board> boards(Shape shape, Random random) {
    Board goal = random.nextBoolean() ? Board.blankLast(shape) : Board.blankFirst(shape);
    List<Board> boards = new ArrayList<>(List.of(Boards.walk(goal, random.nextInt(6), random)));
    boolean repeats = random.nextBoolean();
    for (int more = random.nextInt(7); more > 0; more--) {
      boards.add(repeats ? boards.get(0) : Boards.walk(goal, random.nextInt(4), random));
    }
    return boards;
  }

  /** A line is dropped or doubled, or a character is dropped or changed. */
  private static String withSlip(String text, Random random) {
    int at = random.nextInt(text.length());
    int start = text.lastIndexOf('\n', at - 1) + 1;
    int end = text.indexOf('\n', at) + 1;
    String slipped =
        switch (random.nextInt(4)) {
          case 0 -> text.substring(0, start) + text.substring(end);
          case 1 -> text.substring(0, end) + text.substring(start);
          case 2 -> text.substring(0, at) + text.substring(at + 1);
          default ->
              text.substring(0, at)
                  + TYPOS.charAt(random.nextInt(TYPOS.length()))
                  + text.substring(at + 1);
        };
    return digitsOf(slipped.replaceAll("#.*", "")).length() < 4 ? text : slipped;
  }

  /** The digits of each line, and of each run of lines between two separators. */
  private static Set<String> standingAlone(String text) {
    String bare =
        text.replaceAll("#.*", "")
            .lines()
            .map(line -> isABoardOnOneLine(line) ? "\n" + line + "\n" : line)
            .collect(joining("\n"));
    Set<String> alone = new HashSet<>();
    Stream.of(bare.split(SEPARATOR), bare.split(SEPARATOR + "|" + RULE), bare.split("\n"))
        .flatMap(Stream::of)
        .forEach(part -> alone.add(digitsOf(part)));
    return alone;
  }

  /** Whether the line gets a record of its own, good or bad, even right below a row. */
  private static boolean isABoardOnOneLine(String line) {
    return BatchReaderTest.read("1 2 3\n" + line.replace("Start:", ""), null).size() == 2;
  }

  /** Leaves out the zeros, since an empty cell may be the blank too. */
  private static String digitsOf(String text) {
    return text.replaceAll("[^1-9]", "");
  }
}
