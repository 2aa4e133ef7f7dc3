package puzzle.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import puzzle.board.Board;
import puzzle.board.Shape;
import puzzle.output.Grid;
import puzzle.testing.Boards;
import puzzle.testing.Effort;

class BatchReaderTest {
  private static final List<String> FORMS =
      List.of(
          "PACKED",
          "ROWS",
          "FLAT",
          "GRID\n",
          "Start: PACKED",
          "Board: PACKED\n",
          "Board: ROWS",
          "easy,PACKED",
          "Case 1: FLAT",
          "{\"board\": [FLAT]}",
          "Start\nGRID\n",
          "```\nGRID\n```");

  @Test
  void cutsLinesAndGridsApart() {
    String text = "Title\n123405\n1 2/3 *\n1 2 3\n# note\n4 5 *\n\n\n[[1,2],[0,3]]\n* 1\n2 3";
    assertThat(read(text, null))
        .containsExactly("1 2 3/4 * 5", "1 2/3 *", "1 2 3/4 5 *", "1 2/* 3", "* 1/2 3");
  }

  @Test
  void aPrefixedLineBelowAHeadingOrFenceIsNoTitle() {
    assertThat(read("```text\nStart: 2;\n4;3\n1;5\n", null)).containsExactly("2 */4 3/1 5");
    assertThat(read("Initial test\nStart: 3\n*\n2\n1\n", null)).containsExactly("3 */2 1");
  }

  @Test
  void aDateIsNoBoardOfTenCells() {
    assertThat(read("Homework 2026-12-25\n58601/37249\n", null))
        .containsExactly("5 8 6 * 1/3 7 2 4 9");
  }

  @Test
  void aSizeLineSettlesWideGridsAndFlat2x2s() {
    Board wide = Board.blankLast(Shape.of(6, 6));
    assertThat(read("6\n" + Grid.of(wide) + "2\n1 2 3 0\n123405", null))
        .containsExactly(wide.toString(), "1 2/3 *", "1 2 3/4 * 5");
  }

  @Test
  void sizeSettlesThemToo() {
    Board wide = Board.blankLast(Shape.of(2, 6));
    assertThat(read(Grid.of(wide) + "\n" + Grid.of(wide), wide.shape()))
        .containsExactly(wide.toString(), wide.toString());
    assertThat(read("1 2 3 0\n0 1 2 3", Shape.of(2, 2))).containsExactly("1 2/3 *", "* 1/2 3");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1 2 3 4 5 5",
        "1 2 3",
        "55",
        "oops",
        "1 2 3 4 5 6 7 *",
        "1\0",
        "[[1,2,3],[4,5,0]"
      })
  void aBadBoardCostsNoOther(String bad) {
    List<String> records = read("123405\n" + bad + "\n123450\n", null);
    assertThat(records).hasSize(3).startsWith("1 2 3/4 * 5").endsWith("1 2 3/4 5 *");
    assertThat(records.get(1)).startsWith("line 2: ");
  }

  @Test
  void everyBoardGetsOneRecordDamagedOrNotWhereverItStands() {
    Random random = new Random(10);
    for (int round = 0; round < Effort.either(500, 4000); round++) {
      Shape shape = Shape.of(2 + random.nextInt(2), 3);
      String form = FORMS.get(random.nextInt(FORMS.size()));
      StringBuilder text = new StringBuilder(random.nextInt(4) == 0 ? "Homework 1\n" : "");
      List<String> expected = new ArrayList<>();
      for (int boards = 1 + random.nextInt(4); boards > 0; boards--) {
        Board board = Boards.random(shape, random);
        boolean damaged = random.nextBoolean();
        String cells = board.toString().replaceAll("[ /]", "").replace('*', '0');
        text.append(written(form, damaged ? withTypo(cells, random) : cells));
        expected.add(damaged || form.startsWith("easy") ? "error" : board.toString());
      }
      assertThat(read(text.toString(), null))
          .as("%s", text)
          .map(record -> record.startsWith("line ") ? "error" : record)
          .isEqualTo(expected);
    }
  }

  /** One cell is replaced by another symbol, or a symbol is added. */
  private static String withTypo(String cells, Random random) {
    int at = random.nextInt(cells.length());
    String others = "123456789oq".replace(cells.substring(at, at + 1), "");
    char typo = others.charAt(random.nextInt(others.length()));
    return cells.substring(0, at) + typo + cells.substring(at + random.nextInt(2));
  }

  private static String written(String form, String cells) {
    String rows = cells.replaceAll("(...)(?=...)", "$1/");
    return form.replace("PACKED", cells)
            .replace("ROWS", rows)
            .replace("FLAT", String.join(", ", cells.split("")))
            .replace("GRID", String.join(" ", rows.split("")).replace(" / ", "\n"))
        + "\n";
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Start: 12345678\nStart: 123405786",
        "start 413726580\ngoal: 123405786",
        "easy,413726580\n\n123405786",
        "Start: 123455786\n1 2 3\n4 * 5\n7 8 6",
        "easy 4125*3\n123405786",
        "3\n1 2 3\n4 5\n7 8 *\n\n3\n1 2 3\n4 * 5\n7 8 6",
        "[]\n123405786"
      })
  void aBadFirstBoardGetsItsRecord(String text) {
    List<String> records = read(text, null);
    assertThat(records).hasSize(2).endsWith("1 2 3/4 * 5/7 8 6");
    assertThat(records.get(0)).startsWith("line ");
  }

  @ParameterizedTest
  @CsvSource({"2, 2", "2, 9", "3, 2", "3, 5", "3, 6", "3, 1000", "4, 4", "4, 5", "5, 3", "5, 4"})
  void squaresNeedNoGapAndABadOneSpoilsNoOther(int side, int count) {
    Random random = new Random(count);
    List<Board> boards =
        Stream.generate(() -> Boards.random(Shape.of(side, side), random)).limit(count).toList();
    List<String> grids = boards.stream().map(Grid::of).toList();
    List<String> expected = boards.stream().map(Board::toString).toList();
    assertThat(read(String.join("", grids), null)).isEqualTo(expected);

    for (int bad : count > 2 ? List.of(0, count / 2, count - 1) : List.<Integer>of()) {
      for (String typo : List.of("1", "q", "")) {
        List<String> damaged = new ArrayList<>(grids);
        damaged.set(bad, grids.get(bad).replace("*", typo));
        List<String> records = read(String.join("", damaged), null);
        assertThat(records.set(bad, expected.get(bad))).startsWith("line ");
        assertThat(records).isEqualTo(expected);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"4, 2", "6, 3", "8, 4", "15, 5", "16, 2", "16, 4"})
  void aTallBoardIsOneBoard(int rows, int columns) {
    Board tall = Boards.random(Shape.of(rows, columns), new Random(rows));
    assertThat(read(Grid.of(tall), null)).containsExactly(tall.toString());
  }

  @Test
  void aLargeBoardWithOneTileALineIsNoRunOfSquares() {
    Random random = new Random(3);
    for (int round = 0; round < 1000; round++) {
      int side = 4 + round % 4;
      Board board = Boards.random(Shape.of(side, side), random);
      String sizeLine = round % 3 == 0 ? side + " " + side + "\n" : "";
      assertThat(read(sizeLine + board.toString().replaceAll("[ /]", "\n"), null))
          .containsExactly(board.toString());
    }
  }

  @Test
  void squaresWithNoSeparatorsNeedNoGap() {
    assertThat(read("123\n405\n786\n".repeat(7), null))
        .hasSize(7)
        .containsOnly("1 2 3/4 * 5/7 8 6");
  }

  @Test
  void aLabelEndsTheSquares() {
    assertThat(read("1 2 3\n4 5 6\n7 * 8\n".repeat(6) + "Start:\n2x3\n1 2 3\n4 5 *\n", null))
        .hasSize(7)
        .endsWith("1 2 3/4 5 *");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"[[1,2,3,4,0,5], [1,2,3,4,5,0]]", "[[[1,2,3],[4,0,5]], [[1,2,3],[4,5,0]]]"})
  void aListOfBoardsIsNamed(String json) {
    assertThat(read(json, null))
        .singleElement()
        .asString()
        .endsWith("holds several boards; write one board on each line");
  }

  @Test
  void wideCommasMakeNoBoardATitle() {
    String text = "easy,1,2,3,4,5,6,7,0,8\n123405\n";
    assertThat(read(text.replace(',', '，'), null)).hasSize(2).isEqualTo(read(text, null));
  }

  @Test
  void aLabelBeginsABoard() {
    assertThat(read("Start\n12\n03\nGoal state\n1 2\n3 *\nstart=123405 goal=123450", null))
        .containsExactly("1 2/* 3", "1 2/3 *", "1 2 3/4 * 5", "1 2 3/4 5 *");
    assertThat(read("Start:\n2x13\nGoal:\n123x", null)).containsExactly("2 */1 3", "1 2/3 *");
  }

  @Test
  void aWideGridNeedsItsSize() {
    String grid = Grid.of(Board.blankLast(Shape.of(2, 6)));
    assertThat(read(grid, null)).hasSize(2).allMatch(record -> record.endsWith("give --size RxC"));
    assertThat(read("2 6\n" + grid, null)).containsExactly("1 2 3 4 5 6/7 8 9 10 11 *");
  }

  @Test
  void aCountLineIsNamedAndShiftsNoGrid() {
    Board board = Board.blankLast(Shape.of(4, 4));
    assertThat(read("2\n" + Grid.of(board) + "\n" + Grid.of(board), null))
        .containsExactly(
            "line 1: '2' stands above a board, but is not its size;"
                + " if it is a title or counts the boards, put # before it",
            board.toString());
  }

  @Test
  void aLongOpenGridIsOneRecord() {
    assertThat(read(("1" + ",".repeat(1000) + "\n").repeat(1000) + "123405", null))
        .hasSize(2)
        .endsWith("1 2 3/4 * 5");
  }

  @Test
  void theSizeLimitIsForEachBoard() {
    String padded = "123405" + " ".repeat(600_000) + "\n";
    assertThat(read(padded + padded + "7".repeat(3_000_000) + "\n123450", null))
        .containsExactly(
            "1 2 3/4 * 5",
            "1 2 3/4 * 5",
            "line 3: the input is too large: more than 1 MiB",
            "1 2 3/4 5 *");
  }

  @Test
  void theShortCutAgreesWithTheParser() {
    Random random = new Random(9);
    int taken = 0;
    for (int round = 0; round < 30_000; round++) {
      Board board = Boards.random(Shape.of(2 + random.nextInt(3), 2 + random.nextInt(3)), random);
      StringBuilder line =
          new StringBuilder(board.toString().replace('/', round % 2 == 0 ? '/' : ','));
      for (int changes = random.nextInt(3); changes > 0; changes--) {
        int at = random.nextInt(line.length());
        line.replace(at, at + random.nextInt(2), "" + "0123 ,/*".charAt(random.nextInt(8)));
      }
      Board plain = PlainLine.read(line.toString(), board.shape());
      if (plain != null) {
        taken++;
        assertThat(plain).isEqualTo(BoardText.of(line.toString()).toBoard(null));
      }
    }
    assertThat(taken).isGreaterThan(5000);
  }

  static List<String> read(String text, Shape size) {
    return read(text.getBytes(UTF_8), size);
  }

  /** Each board on one line, or its error. */
  static List<String> read(byte[] bytes, Shape size) {
    return read(bytes, size, new ArrayList<>());
  }

  static List<String> read(byte[] bytes, Shape size, List<String> warnings) {
    List<String> records = new ArrayList<>();
    new BatchReader(
            size,
            new BatchReader.Sink() {
              @Override
              public void board(Board board, int line) {
                records.add(board.toString());
              }

              @Override
              public void error(InputException error) {
                records.add(error.getMessage());
              }

              @Override
              public void waiting() {}

              @Override
              public void warn(String sentence) {
                warnings.add(sentence);
              }
            })
        .read(new ByteArrayInputStream(bytes));
    return records;
  }
}
