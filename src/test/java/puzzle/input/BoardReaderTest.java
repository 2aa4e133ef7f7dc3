package puzzle.input;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static puzzle.testing.Boards.board;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import puzzle.board.Board;
import puzzle.board.Shape;
import puzzle.output.Grid;
import puzzle.testing.Boards;
import puzzle.testing.Effort;

class BoardReaderTest {
  private static final Board SAMPLE = board("* 1 3/4 2 5/7 8 6");

  @ParameterizedTest
  @ValueSource(
      strings = {"*", "0", "-", "_", "__", ".", "x", "X", "b", "B", "None", "NONE", "null"})
  void readsEveryBlank(String blank) {
    assertThat(read(blank + " 1 3\n4 2 5\n7 8 6\n")).isEqualTo(SAMPLE);
    assertThat(read(blank + "\n1\n3\n4\n2\n5\n7\n8\n6")).isEqualTo(SAMPLE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "* 1 3\r\n4 2 5\r\n7 8 6\r\n",
        "* 1 3\r4 2 5\r7 8 6",
        "\uFEFF* 1 3\n4 2 5\n7 8 6\n\032",
        "  *   1\u00A03 \n\n4\t2\t\t5\n\n\n\n7 8 6",
        ",1,3\n4,2,5\n7,8,6",
        ";1;3\n4;2;5\n7;8;6",
        "\t1\t3\n4\t2\t5\n7\t8\t6",
        ",,,,\n,,1,3,\n,4,2,5,\n,,,,\n,7,8,6,",
        "\"\",\"1\",\"3\"\n\"4\",\"2\",\"5\"\n\"7\",\"8\",\"6\"",
        "+---+---+---+\n|   | 1 | 3 |\n+---+---+---+\n| 4 | 2 | 5 |\n| 7 | 8 | 6 |\n=====",
        "0,\t1,\t3,\n4,\t2,\t5,\n7,\t8,\t6",
        "*; 1; 3\n4; 2; 5\n7; 8; 6",
        "*;1;3/4;2;5/7;8;6",
        "[0 1 3; 4 2 5; 7 8 6]",
        "* 1 3 / 4 2 5 / 7 8 6",
        "[[0,1,3],[4,2,5],[7,8,6]]",
        "[['*', '1', '3'], ['4', '2', '5'], ['7', '8', '6']]",
        "[[0 1 3]\n [4 2 5]\n [7 8 6]]",
        "[\n\t[\n\t\tnull,\n\t\t1,\n\t\t3\n\t],\n\t[4,\n2,5],[7,8,\n6]\n]",
        "[0, 1, 3]\n[4, 2, 5]\n[7, 8, 6]",
        "3x3\n* 1 3\n4 2 5\n7 8 6",
        "3X3\nx13\n425\n786",
        "3×3\n0 1 3 4 2 5 7 8 6",
        "[*] [1] [3]\n[4] [2] [5]\n[7] [8] [6]",
        "(0, 1, 3, 4, 2, 5, 7, 8, 6)",
        "[\n0,\n1,\n3,\n4,\n2,\n5,\n7,\n8,\n6\n]",
        "int[][] board = {{0,1,3},{4,2,5},{7,8,6}};",
        "013425786",
        "*13/425/786",
        "b13\n425\n786",
        "# a comment\n* 1 3 # another\n-----\n4 2 5\n7 8 6\n# the end",
        "Start: * 1 3\n4 2 5\n7 8 6",
        "Start:\n* 1 3\n4 2 5\n7 8 6",
        "Start: 013425786",
        "Start: *13\n425\n786",
        "Board 1: * 1 3 4 2 5 7 8 6",
        "Input: board = [[0,1,3],[4,2,5],[7,8,6]]",
        "* 1 3 (Initial input state) (Goal state)\n4 2 5\n7 8 6",
        "3\n* 1 3\n4 2 5\n7 8 6",
        "3\n* 1 3 4 2 5 7 8 6",
        "3\n*13\n425\n786",
        "3,,\n,1,3\n4,2,5\n7,8,6",
        "Homework 1\n3\n* 1 3\n4 2 5\n7 8 6",
        "\nMy 8-puzzle, take 2,,\n*,1,3\n4,2,5\n7,8,6",
        "Puzzle: 2026\n* 1 3\n4 2 5\n7 8 6",
        "Puzzle: easy\n* 1 3 4 2 5 7 8 6",
        "{\"board\": [0,1,3,4,2,5,7,8,6]}",
        "Start:\n{\"board\": [[0,1,3],[4,2,5],[7,8,6]]}",
        "[{\"board\": [[0,1,3],[4,2,5],[7,8,6]]}]",
        "{\n  \"board\": [0,1,3,4,2,5,7,8,6]\n}",
        "{\"board\": [[0,1,3],\n[4,2,5],\n[7,8,6]]}",
        "array([[0., 1., 3.],\n       [4., 2., 5.],\n       [7., 8., 6.]])",
        "start = np.array([[0, 1, 3], [4, 2, 5], [7, 8, 6]], dtype=int32)",
        "0.0,1.0,3.0\n4.0,2.0,5.0\n7.0,8.0,6.0",
        "0E+00 1.00E+00 3.00E+00\n4.000000000000000000e+00 2 5\n07 08 06",
        "Start: 0.0 1.0 3.0\n4 2 5\n7 8 6",
        ".13/425/786",
        "3 3\n* 1 3\n4 2 5\n7 8 6",
        "3,3,\n,1,3\n4,2,5\n7,8,6",
        "3 3\n*13\n425\n786",
        "```\n* 1 3\n4 2 5\n7 8 6\n```",
        "Homework 1\n```text\n* 1 3\n4 2 5\n7 8 6\n```",
        "| * | 1 | 3 |\n|:-:|:-:|:-:|\n| 4 | 2 | 5 |\n| 7 | 8 | 6 |",
        "|   | 1 | 3 |\n| - | - | - |\n| 4 | 2 | 5 |\n| 7 | 8 | 6 |",
        "Goal: * 1 3\n4 2 5\n7 8 6",
        "Homework 1\nInitial state\n* 1 3\n4 2 5\n7 8 6",
        "CS 123999\n* 1 3\n4 2 5\n7 8 6",
        "Homework 1\nAda Lovelace\n* 1 3\n4 2 5\n7 8 6",
        "Case: 70\n3\n* 1 3\n4 2 5\n7 8 6",
        "3\nStart:\n* 1 3\n4 2 5\n7 8 6",
        "hw1_test2: * 1 3 4 2 5 7 8 6",
        "┌───────┐\n│ * 1 3 │\n│ 4 2 5 │\n│ 7 8 6 │\n└───────┘",
        "{\n\"id\": 1,\n\"board\": [0,1,3,4,2,5,7,8,6]\n}",
        "array([[0, 1, 3],\n       [4, 2, 5],\n       [7, 8, 6]], dtype=int32)",
        "ID 202612251\n* 1 3\n4 2 5\n7 8 6",
        "Version 1.0, part 2\n* 1 3\n4 2 5\n7 8 6",
        "Homework 20261225\n013425786",
        "Homework 2026-12-25\n013425786",
        "0，1，3，4，2，5，7，8，6",
        "、1、3\n4、2、5\n7、8、6",
        "None，1，3\n4，2，5\n7，8，6",
        "tuple(0， 1， 3， 4， 2， 5， 7， 8， 6)",
        "Board: 0，1，3\n4，2，5\n7，8，6",
        "作业 1、2、3\n0，1，3\n4，2，5\n7，8，6",
        "张三，202100999\n013425786",
        "作业 1、2: * 1 3 4 2 5 7 8 6",
        "```text，中文\n* 1 3\n4 2 5\n7 8 6\n```",
        "* 1 3 # 你好，世界\n4 2 5 # 1、2\n7 8 6"
      })
  void readsEveryFormAlsoInABatch(String text) {
    assertThat(read(text)).isEqualTo(SAMPLE);
    if (!text.contains("\n\n") && !text.contains("\n,,,,")) { // an empty row ends a batch's grid
      assertThat(BatchReaderTest.read(text, null)).containsExactly(SAMPLE.toString());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "123405|1 2 3/4 * 5",
        "1 2 3 0|1 2/3 *",
        "12\\n30|1 2/3 *",
        "3,\\n1,2|3 */1 2",
        "2,\\n1,3\\n4,5|2 */1 3/4 5",
        "1,2,3\\n4,5,|1 2 3/4 5 *",
        "2\\n1 2 3 0|1 2/3 *",
        "01 02\\n03 00|1 2/3 *",
        "01\\n02\\n03\\n00|1 2/3 *",
        "1.\\n2.\\n3.\\n0.|1 2/3 *",
        "123/456/78.|1 2 3/4 5 6/7 8 *",
        "3 2\\n1 0\\n4 5|3 2/1 */4 5",
        "3 2\\n1 0\\n4 5\\n3 2|1 */4 5/3 2",
        "2,3,\\n1,4,5|2 3 */1 4 5",
        "Initial state\\nBoard: None\\n1\\n2\\n3|* 1/2 3",
        "CS 123999\\nGoal:\\n1 2\\n3 *|1 2/3 *",
        "CS4365\\n123405|1 2 3/4 * 5",
        "CS 123999\\n1 2 3 4 5 6\\n7 8 9 10 11 *|1 2 3 4 5 6/7 8 9 10 11 *"
      })
  void readsSmallBoardsThatLookLikeSomethingElse(String text, String expected) {
    assertThat(read(text.replace("\\n", "\n"))).hasToString(expected);
  }

  @ParameterizedTest
  @CsvSource({"UTF-8,''", "UTF-8,\uFEFF", "UTF-16LE,\uFEFF", "UTF-16BE,\uFEFF", "windows-1252,''"})
  void readsEveryEncoding(String charset, String mark) {
    String text = mark + "Rätsel für José\r\n* 1 3 # café\r\n4 2 5\r\n7 8 6\r\n";
    assertThat(read(text.getBytes(Charset.forName(charset)), null)).isEqualTo(SAMPLE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "* 1 3\\n4 2 5\\n7 8 8|line 3: tile 8 is repeated, and tile 6 is missing",
        "* 1 3\\n4 2 5\\n7 8 9|line 3: tile 9 is too large for a 3x3 board, and tile 6 is missing",
        "1 2 3\\n4 5 6\\n7 8 9|no blank",
        "* 1 3\\n4 0 5\\n7 8 6|line 2: two blanks",
        "1,2,,3,4,5,0|two blanks, of which the second is '0'",
        "1,,3\\n4,,5|line 2: two blanks, of which the second is an empty cell",
        "* 1 3\\n4 2\\n7 8 6|line 2: ragged rows",
        "* 1 3\\n4 two 5\\n7 8 6|line 2: unknown symbol 'two'",
        "* 1 3\\n4 -2 5\\n7 8 6|line 2: unknown symbol '-2'",
        "* 1 3\\n4 2 5\\n7 8 6\\nThe end|line 4: 'The end' stands below a whole board",
        "o78\\n123\\n405|line 1: unknown symbol 'o78'",
        "Start: 123405 Goal: 123450|a second board",
        "start 413726580\\ngoal: 123456780|line 1: 'start' stands before a whole board",
        "easy,413726580|line 1: 'easy' stands before a whole board",
        "Board: 413726580\\n1 2 3\\n4 5 6\\n7 8 *|line 2: a second board",
        "4) 1 2 3/4 * 5|'4' stands before a whole board",
        "9 1 2 3 4 0 5 7 8 6|remove an index, or give --size RxC",
        "1，2，3，5，5，6，4，7，0|tile 5 is repeated, and tile 8 is missing",
        "1，2，3，5，空格，6，4，7，8|unknown symbol '空格'",
        "My puzzle|line 1: 'My puzzle' holds too few tiles",
        "123456789ABCDE0F|holds too few tiles",
        "1 2 3\\n4 1.5 0|line 2: unknown symbol '1.5'",
        "2 2\\n3 0|tile 2 is repeated",
        "{'id': 1, 'board': [[1,2,3],[4,0,5]]}|has other keys; keep only the key",
        "{\\n'board': [1,2,3,4,0,5],\\n'id': 1\\n}|line 3: ''id': 1' stands below a whole board",
        "Row 1: [1,2,3]\\nRow 2: [4,0,4]|line 2: tile 4 is repeated",
        "8\\n8\\n1 2 3\\n4 0 5\\n7 8 6|line 1: '8' stands above a board",
        "8\\n-1\\n1 2 3\\n4 0 5\\n7 8 6|line 1: '8' stands above a board",
        "3x4\\n* 1 3\\n4 2 5\\n7 8 6|line 1: '3x4' stands above a board, but is not its size",
        "123456708\\nLevel: easy|line 2: 'Level: easy' stands below a whole board; remove it, or put #",
        "3 4\\n* 1 3\\n4 2 5\\n7 8 6|line 1: '3 4' stands above a board, but is not its size",
        "2\\n123405\\n123450|line 1: '2' stands above a board, but is not its size",
        "1\\n1 2 3\\n4 5 *|if it is a title or counts the boards, put # before it",
        "7 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 0|'7' stands before a whole board; remove an index",
        "7 1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15 1|'7' stands before a whole board",
        "1 2 3\\n4   5\\n7 8 6|a blank drawn as spaces",
        "4\\n* 1 3\\n4 2 5\\n7 8 6|line 1: '4' stands above a board, but is not its size",
        "3\\n1 2 3\\n4 5 *|line 1: '3' stands above a board, but is not its size",
        "* 1 3\\n4 2 5\\n7 8 6\\n\\n1 2 3\\n4 5 6\\n7 8 *|line 5: a second board",
        "1 2 3 4 0 5\\n1 2 3 4 5 0|line 2: a second board",
        "1 2 3 4 5 6 7 *|give --size",
        "CS 123450\\n* 1 3\\n4 2 5\\n7 8 6|put a colon after a name, or # before a title",
        "easy 4125*4|put a colon after a name, or # before a title",
        "Board: 413726588\\n* 1 3\\n4 2 5\\n7 8 6|if it is a title or counts the boards, put #",
        "Exercises: 1、2、3\\n* 1 3\\n4 2 5\\n7 8 6|if it is a title or counts the boards, put #",
        "1: 1 2 3 4 0 5 7 8 6|'1:' stands before a whole board; remove an index",
        "1 2 3 4 0 5 7 8 6 1 2 3 4 5 6 7 8 0|holds several boards; write one board on each line",
        "123405786 123456780|holds several boards; write one board on each line",
        "Input: board = [[1,2,3],[4,0,5]]\\nOutput: 1|line 2: 'Output: 1' stands below a whole board",
        "5 3\\n1 6 8\\n* 2 4|line 2: ragged rows: row 1 has 2 cells but row 2 has 3",
        "1,2,3/4,5,#/7,8,6|line 1: # begins a comment",
        ",,,4\\n,1,2,3|line 1: two blanks",
        "[\\n[1,2,\\n3],\\n[4,\\nq,0]\\n]|line 5: unknown symbol 'q'",
        "[[1,2,3],[4,5,0],|line 1: a bracket has no partner",
        "123456789101112131415*|unknown symbol '1234567891",
        "*|holds too few tiles",
        "1 2 3 4 5 6 0|2 to 16 rows",
        "\\n# nothing\\n|holds too few tiles",
        "\\n \\n|the input is empty"
      })
  void namesEachFault(String text, String message) {
    assertThatThrownBy(() -> read(text.replace("\\n", "\n")))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void sizeShapesFlatBoardsAndMustAgreeWithRows() {
    assertThat(read("123450".getBytes(UTF_8), Shape.of(3, 2))).hasToString("1 2/3 4/5 *");
    assertThatThrownBy(() -> read("123/450".getBytes(UTF_8), Shape.of(3, 2)))
        .hasMessage("--size says 3x2, but the board is 2x3");
  }

  @Test
  void aBoardWithWideCommasIsNotTakenForPartOfALabel() {
    assertThat(BoardText.of("1，2，3，4，0，5 Goal: 1，2，3，4，5，0").boards())
        .map(text -> text.toBoard(null))
        .containsExactly(board("1 2 3/4 * 5"), board("1 2 3/4 5 *"));
  }

  @Test
  void refusesBinaryInput() {
    assertThatThrownBy(() -> read("1 2\n3 \0")).hasMessageContaining("line 2: this is binary");
    assertThatThrownBy(() -> read("1 2 3 0".getBytes(UTF_16LE), null))
        .hasMessageContaining("binary");
  }

  @Test
  void theLimitIsExactlyOneMebibyte() {
    String full = "1 2/3 *\n" + "#".repeat((1 << 20) - 8);
    assertThat(read(full)).hasToString("1 2/3 *");
    assertThatThrownBy(() -> read(full + "#")).hasMessageContaining("more than 1 MiB");
  }

  @Test
  void printedBoardsReadBack() {
    Random random = new Random(7);
    for (int round = 0; round < Effort.either(50, 500); round++) {
      Board board = Boards.random(Shape.of(2 + random.nextInt(15), 2 + random.nextInt(15)), random);
      String line = board.toString();
      String empty =
          line.replace("*", "").replace('/', '\n').replace(' ', ",;\t|".charAt(round % 4));
      String json = "[[" + line.replace("*", "0").replace(" ", ",").replace("/", "],\n[") + "]]";
      assertThat(List.of(line, Grid.of(board), empty, json))
          .extracting(BoardReaderTest::read)
          .containsOnly(board);
      assertThat(read(line.replaceAll("[ /]", "\n").getBytes(UTF_8), board.shape()))
          .isEqualTo(board);
    }
  }

  @Test
  void anyBytesGiveABoardOrOneCleanLine() {
    Random random = new Random(8);
    byte[] alphabet = "0123 \n\r\t,;|/[]()*x-:=#\"ab".getBytes(UTF_8);
    for (int round = 0; round < Effort.either(4000, 40_000); round++) {
      byte[] bytes = (round % 2 == 0 ? "1 2 3\n4 * 5\n" : "[[1,2],[3,0]]").getBytes(UTF_8);
      for (int changes = 1 + random.nextInt(round % 20 + 1); changes > 0; changes--) {
        bytes[random.nextInt(bytes.length)] =
            round % 5 == 0 ? (byte) random.nextInt() : alphabet[random.nextInt(alphabet.length)];
      }
      assertThat(BatchReaderTest.read(bytes, null))
          .allMatch(record -> record.matches("\\P{Cntrl}+"));
      try {
        Board board = read(bytes, null);
        assertThat(read(board.toString())).isEqualTo(board);
      } catch (InputException e) {
        assertThat(e.getMessage()).matches("\\P{Cntrl}+");
      }
    }
  }

  private static Board read(String text) {
    return read(text.getBytes(UTF_8), null);
  }

  private static Board read(byte[] bytes, Shape size) {
    return new BoardReader(new LineReader(new ByteArrayInputStream(bytes), 1), size)
        .read(null)
        .toBoard(size);
  }
}
