package puzzle.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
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

/**
 * One slip in a right input never gives an answer for a board that nobody wrote, and never loses a
 * board in silence. Each case knows which board its slip has hit.
 */
class SlipTest {
  private static final String TYPOS = "0123456789*-q ,/#|+=:[]\n";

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
    String write(Board board) {
      String above = gap.text.replace("R", "" + shape.rows()).replace("C", "" + shape.columns());
      return above
          + drawing.write.apply(List.of(board.toString().replace('*', '0').split("/")))
          + "\n";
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

    Shape size() {
      return hasSize ? shape : null;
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
  void inABatch(Drawing drawing) {
    Random random = new Random(drawing.ordinal());
    for (Form form : forms().filter(each -> each.drawing == drawing).toList()) {
      for (int round = 0; round < Effort.either(2, 8); round++) {
        List<Board> boards = boards(form.shape, random);
        if (boards.stream().noneMatch(form::beginsWithItsSize)) {
          assertThat(
                  BatchReaderTest.read(
                      boards.stream().map(form::write).collect(joining()), form.size()))
              .as("%s: %s", form, boards)
              .isEqualTo(boards.stream().map(Board::toString).toList());
          for (int slips = 0; slips < Effort.either(8, 20); slips++) {
            assertOneSlipIsSafe(form, boards, random);
          }
        }
      }
    }
  }

  private static void assertOneSlipIsSafe(Form form, List<Board> boards, Random random) {
    List<String> texts = new ArrayList<>(boards.stream().map(form::write).toList());
    int hit = random.nextInt(texts.size());
    String slipped = withSlip(texts.get(hit), random);
    texts.set(hit, slipped);
    String text = String.join("", texts);
    List<String> warnings = new ArrayList<>();
    List<String> records = BatchReaderTest.read(text.getBytes(UTF_8), form.size(), warnings);

    List<String> written = boards.stream().map(Board::toString).toList();
    boolean hasError = records.stream().anyMatch(record -> record.startsWith("line "));
    assertThat(records)
        .as("%s:%n%s", form, text)
        .filteredOn(record -> !record.startsWith("line ") && !written.contains(record))
        .hasSizeLessThan(2)
        .allMatch(
            record ->
                isLeftOver(record, slipped, form.shape) || (hasError && isOnOneLine(record, text)));
    if (warnings.isEmpty()
        && !hasError
        && !(form.drawing == Drawing.ONE_LINE && slipped.contains("#"))) {
      // Only the slip itself may drop, double or comment out a board, and only one that has a
      // single line.
      int copies = form.drawing == Drawing.ONE_LINE ? copies(form, boards.get(hit), slipped) : 1;
      assertThat(records).as("%s:%n%s", form, text).hasSize(boards.size() - 1 + copies);
    }
  }

  @ParameterizedTest
  @MethodSource("drawings")
  void inOnePuzzle(Drawing drawing) {
    Random random = new Random(drawing.ordinal());
    for (Form form : forms().filter(each -> each.drawing == drawing).toList()) {
      for (int round = 0; round < Effort.either(6, 40); round++) {
        Board start = boards(form.shape, random).get(0);
        Board goal = boards(form.shape, random).get(0);
        if (form.gap != Gap.START
            && !form.beginsWithItsSize(start)
            && !form.beginsWithItsSize(goal)) {
          assertOneSlipIsSafe(form, start, random);
          assertOneSlipIsSafe(form, start, goal, random);
        }
      }
    }
  }

  private static void assertOneSlipIsSafe(Form form, Board start, Random random) {
    assertThat(puzzle(form.write(start), form)).containsExactly(start.toString());
    String text = withSlip(form.write(start), random);
    assertThat(puzzle(text, form))
        .as("%s:%n%s", form, text)
        .allMatch(board -> board.equals(start.toString()) || isLeftOver(board, text, form.shape));
  }

  private static void assertOneSlipIsSafe(Form form, Board start, Board goal, Random random) {
    List<String> texts =
        new ArrayList<>(List.of("Start:\n" + form.write(start), "Goal:\n" + form.write(goal)));
    Collections.shuffle(texts, random);
    List<String> written = List.of(start.toString(), goal.toString());
    assertThat(puzzle(String.join("", texts), form)).as("%s", texts).isEqualTo(written);
    int hit = random.nextInt(texts.size());
    texts.set(hit, withSlip(texts.get(hit), random));
    String text = String.join("", texts);
    assertThat(puzzle(text, form)).as("%s:%n%s", form, text).isIn(written, List.of());
  }

  /** The start and perhaps its goal, or nothing after an error. */
  private static List<String> puzzle(String text, Form form) {
    LineReader in = new LineReader(new ByteArrayInputStream(text.getBytes(UTF_8)), 1);
    try {
      List<BoardText> boards =
          new ArrayList<>(new BoardReader(in, form.size()).read(null).boards());
      boards.sort(Comparator.comparing(BoardText::isGoal));
      Board start = boards.get(0).toBoard(form.size());
      return boards.size() == 1
          ? List.of(start.toString())
          : List.of(start.toString(), boards.get(1).toGoal(start.shape()).toString());
    } catch (InputException e) {
      return List.of();
    }
  }

  /** Whether it is a smaller board that the slip has left standing, as a 3x3 less a row may be. */
  private static boolean isLeftOver(String board, String slipped, Shape shape) {
    return board.split("[ /]").length < shape.cells()
        && digitsOf(slipped).contains(digitsOf(board));
  }

  /** Whether a lost line end has put a board on a line, where it is answered at once. */
  private static boolean isOnOneLine(String board, String text) {
    return text.lines().anyMatch(line -> digitsOf(line).equals(digitsOf(board)));
  }

  /** How many times a one-line board is still there, whole or with a typo. */
  private static int copies(Form form, Board board, String slipped) {
    String line = board.toString().replace('*', '0');
    boolean isDropped = slipped.length() < form.write(board).length() - line.length();
    return Math.max(
        (int) slipped.lines().filter(each -> each.endsWith(line)).count(), isDropped ? 0 : 1);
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
    return switch (random.nextInt(4)) {
      case 0 -> text.substring(0, start) + text.substring(end);
      case 1 -> text.substring(0, end) + text.substring(start);
      case 2 -> text.substring(0, at) + text.substring(at + 1);
      default ->
          text.substring(0, at)
              + TYPOS.charAt(random.nextInt(TYPOS.length()))
              + text.substring(at + 1);
    };
  }

  /** Leaves out the zeros, since an empty cell may be the blank too. */
  private static String digitsOf(String text) {
    return text.replaceAll("[^1-9]", "");
  }
}
