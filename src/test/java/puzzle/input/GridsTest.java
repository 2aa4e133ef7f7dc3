package puzzle.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static puzzle.input.BatchReaderTest.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import puzzle.board.Shape;
import puzzle.output.Grid;
import puzzle.testing.Boards;
import puzzle.testing.Effort;

/** Where a batch's rows are cut into boards, if no empty line says so. */
class GridsTest {
  private static final String G = "1 2 3\n4 0 5\n7 8 6\n";
  private static final String BOARD = "1 2 3/4 * 5/7 8 6";

  /** A tilde ends a line. G is a grid or its board, and a number is an error at that line. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          123~450~786123~450~786                   ;    ; 1
          Test 1~GTest 2~G                         ;    ; G,G
          Easy~GHard~G                             ;    ; G,G
          === Test 1 ===~G=== Test 2 ===~G         ;    ; G,G
          Puzzle #1:~GPuzzle #2:~G                 ;    ; G,G
          G~1 2 3~4 5 *                            ;    ; G,5
          G~2x3~1 2 3~4 5 *                        ;    ; G,1 2 3/4 5 *
          G3~1 2 3 4 0 5 7 8 6                     ;    ; G,G
          GEnd                                     ;    ; 4
          4,5,1~8,2,~7,3,6~8,2,~7,3,6~4,5,1~8,2,~7,3,6;; 7
          4,,3~1,2,5~7,8,6~4,,3~1,2,5~7,8,6        ;    ; 4 * 3/1 2 5/7 8 6,4 * 3/1 2 5/7 8 6
          Row 1: 1 2 3~Row 2: 4 0 5~Row 3: 7 8 6   ;    ; 1,2,3
          4 1 3~7 2 6~GGGGGG                       ;    ; 1
          4 1 3~7 2 6~---~G---~G---~G              ;    ; 1,G,G,G
          4 1 3~7 2 6~---~G---~G---~G              ; 3x3; 1,G,G,G
          G7 8 6~---~G---~G                        ; 3x3; 4,G,G
          7 8 6~---~G---~G                         ; 3x3; 9
          1 2 3~4 0 5~---~4 1 2~5 0 3              ;    ; 1 2 3/4 * 5,4 1 2/5 * 3
          1 2 3~4 0 5~===~===~4 1 2~5 0 3          ;    ; 1 2 3/4 * 5,4 1 2/5 * 3
          A:~1 2 3~4 0 5~B:~4 1 2~5 0 3            ;    ; 1 2 3/4 * 5,4 1 2/5 * 3
          1 2 3~4 0 5~4 1 2~5 0 3                  ;    ; 4
          G1 2 3~4 0 5~7 8 8~G                     ;    ; G,6,G
          G1 2 3~4 0 5~7 8 8~G1 2 3~4 0 5~7 8 8    ;    ; 4
          GG1 2 3~4 5 0                            ;    ; 7
          1 2 3~4 0 5~---~7 8 6~9 10 11            ;    ; 1 2 3/4 * 5/7 8 6/9 10 11
          0 1~2 3~4 5~6 q                          ;    ; 3
          1 2~3 0~4 5~4 5~1 2~3 0                  ;    ; 3
          3 2~1 0~3 2~1 0                          ;    ; 3 2/1 *,3 2/1 *
          3~G3~G                                   ;    ; G,G
          3~GGG                                    ;    ; G,G,G
          3~4 0 5~7 8 6~GG                         ;    ; 8
          3~1 2 3~---~4 0 5~7 8 6~3~G              ;    ; G,G
          3~1 2 3~---~4 0 5~7 8 6~3~G              ; 3x3; G,G
          3~---~G3~---~G                           ;    ; G,G
          3 2~1 0~4 5~3 2~3 2~1 0~4 5~2 3          ;    ; 1 */4 5/3 2,1 */4 5/2 3
          2 3~1 2 3~4 0 5~1 2 3~4 0 5              ;    ; 4
          """)
  void cutsOnlyWhereItIsSure(String text, String size, String expected) {
    assertThat(read(text.replace("~", "\n").replace("G", G), size == null ? null : Shape.of(3, 3)))
        .map(record -> record.replaceFirst("line (\\d+):.*", "$1"))
        .containsExactly(expected.replace("G", BOARD).split(","));
  }

  @Test
  void oneMissingRowGivesOneErrorWhereverItIs() {
    Random random = new Random(4);
    List<String> rows = new ArrayList<>();
    for (int board = 0; board < 120; board++) {
      rows.addAll(Grid.of(Boards.random(Shape.of(3, 3), random)).lines().toList());
    }
    for (int missing = 0; missing < rows.size(); missing += 7) {
      List<String> fewer = new ArrayList<>(rows);
      fewer.remove(missing);
      for (Shape size : Arrays.asList(null, Shape.of(3, 3))) {
        assertThat(read(String.join("\n", fewer), size))
            .singleElement()
            .asString()
            .contains("lines 1 to 359 get no answer; put an empty line between the boards");
      }
    }
  }

  @Test
  void aSizeLineIsNoFirstRowAboveARule() {
    assertThat(read("3 2\n1 0\n---\n4 5\n2 3\n".repeat(3), null))
        .hasSize(3)
        .containsOnly("1 */4 5/2 3");
  }

  @Test
  void indentedJsonAndColumnsNeedNoGap() {
    String json = "[\n [\n  1,\n  2\n ],\n [\n  0,\n  3\n ]\n]\n";
    assertThat(read(json + json, null)).containsExactly("1 2/* 3", "1 2/* 3");
    assertThat(read("1\n2\n0\n3\n".repeat(3), Shape.of(2, 2))).hasSize(3).containsOnly("1 2/* 3");
  }

  @Test
  void aRunMayHaveFiveMillionRows() {
    assertThat(read("1\n".repeat(Effort.either(1000, 5_000_000)), null))
        .singleElement()
        .asString()
        .contains("get no answer");
    assertThatThrownBy(() -> read("1\n".repeat(5_000_001), null))
        .hasMessageContaining("over five million rows");
  }

  @ParameterizedTest
  @CsvSource({"2", "200"})
  void aRuleBelowEachFirstRowPartsNothing(int boards) {
    for (String rows : List.of("1 2 3\n---\n4 0 5\n7 8 6\n", "1 2 3\n---\n4 0 5\n---\n7 8 6\n")) {
      assertThat(read(rows.repeat(boards), null)).hasSize(boards).containsOnly(BOARD);
      assertThat(read(rows.repeat(boards), Shape.of(3, 3))).hasSize(boards).containsOnly(BOARD);
    }
  }

  @Test
  void aMissingRowShiftsNoWideGrid() {
    String[] rows = Grid.of(Boards.random(Shape.of(6, 6), new Random(1))).split("\n", 2);
    String grid = rows[0] + "\n" + rows[1];
    assertThat(read("6\n" + grid + grid, null))
        .hasSize(2)
        .noneMatch(each -> each.startsWith("line"));
    assertThat(read("6\n" + rows[1] + grid, null)).singleElement().asString().startsWith("line");
  }

  @Test
  void aSlashIsNoBlank() {
    assertThat(read("| / | 2 |\n| 1 | 3 |", null))
        .singleElement()
        .asString()
        .startsWith("line 2: ragged rows");
  }
}
