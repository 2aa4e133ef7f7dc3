package puzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.cli.Result.feed;
import static puzzle.cli.Result.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a user types by mistake gets a true answer, and nothing is passed over in silence. */
class SlipsTest {
  private static final String BOARD = "samples/assignment.txt";

  @ParameterizedTest
  @ValueSource(strings = {"abc123456", "Student 202100999", "Student ID: 115620964"})
  void aSignatureIsATitleWithAWarning(String title) {
    String text = title + "\n1 2 3 4 0 5 7 8 6\n";
    String warning = "line 1: '" + title + "' was taken for a title, not a board\n";
    assertThat(feed(text, "astar2", "--format=count"))
        .isEqualTo(new Result(0, "2\n", "warning: " + warning));
    assertThat(feed(text, "astar2", "--format=count", "--batch"))
        .isEqualTo(new Result(0, "2\n", "warning: standard input, " + warning));
    assertThat(feed(text, "astar2", "-q").err()).isEqualTo("warning: " + warning);
  }

  @Test
  void everySourceOfBoardsWarnsOfItsTitle(@TempDir Path folder) throws IOException {
    String text = "abc123456\n123456708\n";
    String file = Files.writeString(folder.resolve("b.txt"), text).toString();
    assertThat(run("bfs", file).err()).startsWith("warning: " + file + ", line 1: 'abc123456'");
    assertThat(run("bfs", "123456780", "--goal", file).err())
        .startsWith("warning: --goal, line 1: ");
    assertThat(feed(text + "8\n", "play", "-").err()).startsWith("warning: line 1: ");
    feed("Goal: 123456780\n" + text, "bfs")
        .assertRefused("line 2: 'abc123456' stands above a board");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          easy: 12340578~hard: 123405786         | 2 | if it is a title, put # before it
          Board: 413726588~1 2 3~4 * 5~7 8 6     | 2 | if it is a title, put # before it
          Case #1: 123405786~123405786           | 1 | line 1: 'Case #1: 123405786' was taken for a title
          `#13425786~123405786`                  | 1 | line 1: # begins a comment
          123405786~#13425785~123405786          | 2 | line 2: # begins a comment
          1,2,3/4,5,#/7,8,6                      | 1 | line 1: # begins a comment
          Board: 413726588~123405786             | 2 | if it is a title, put # before it
          ID: 115620964~1,2,3,4,0,5,7,8,6        | 1 | line 1: 'ID: 115620964' was taken for a title
          easy: 413726588~hard: 123405786        | 2 | line 1: no blank
          easy: 413726588~hard:~123405786        | 2 | line 1: no blank
          easy,413726588~p2,123405786            | 2 | line 1: unknown symbol 'easy'
          easy,413726580~123405786               | 2 | line 1: 'easy' stands before a whole board
          1234#5786~1 2 3 4 # 5 7 8 6~123405786  | 3 | line 1: # begins a comment
          123 405 786~123 456 780~123405786      | 2 | put / between the rows
          123405~Case #2: 123405~Case #3: 123450 | 2 | line 2: unknown symbol 'Case'
          1,2,3,4,0,5,7,8,6~#N/A,1,3,4,2,5,7,8,6 | 1 | line 2: # begins a comment
          """)
  void aDoubtfulLineOfABatchGetsARecordOrAWarning(String text, int records, String remark) {
    Result result = feed(text.replace('~', '\n'), "astar2", "--batch", "--format=count");
    assertThat(result.lines()).hasSize(records);
    assertThat(result.err()).contains(remark);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          `# 1 3~4 2 5~7 8 6`            | line 1: # begins a comment, so '# 1 3' is not read
          1 2 3~4 # 5~7 8 6              | line 2: # begins a comment
          1 2 3~4 5 6~7 8 #              | line 3: # begins a comment
          1,2,3~4,#,5~7,8,6              | line 2: # begins a comment
          [[1,2,3],[4,#,5]]              | line 1: # begins a comment
          `#13425786`                    | line 1: # begins a comment
          Goal: 123456780~Start:~# 1 3~4 2 5~7 8 6 | line 3: # begins a comment
          `# nine tiles~1 2 3~4 5 6~7 8 9` | no blank
          `# 1~1 2 3~4 5 5~7 8 *`        | line 3: tile 5 is repeated
          123 405 786                    | put / between the rows
          *13 425 786                    | put / between the rows
          """)
  void theCauseIsNamed(String text, String cause) {
    feed(text.replace('~', '\n'), "bfs").assertRefused(cause);
  }

  @Test
  void aPlainCommentNeedsNoWarning() {
    String text = "# 1\n# abc123456\n# due 2026-12-25\n1 2 3 # 1\n4 * 5\n7 8 6 #\n";
    assertThat(feed(text, "bfs", "--format=count")).isEqualTo(new Result(0, "2\n", ""));
    assertThat(feed(text, "bfs", "--format=count", "--batch")).isEqualTo(new Result(0, "2\n", ""));
  }

  @Test
  void aLabelledBoardIsNoFileName() {
    assertThat(run("bfs", "--format=count", "board=013425786").out()).isEqualTo("4\n");
    assertThat(run("bfs", "--format=count", "start:*13/425/786").out()).isEqualTo("4\n");
    run("bfs", "board=0134.txt").assertRefused("no such file");
  }

  @Test
  void theCutoffHintNamesAGoalThatWasAssumed() {
    assertThat(run("astar2", "1 0 2/3 4 5/6 7 8").err())
        .endsWith(
            "hint: the assumed goal is 1 2 3/4 5 6/7 8 *; name another with --goal, such as blank-first\n");
    assertThat(run("astar2", "1 0 2/3 4 5/6 7 8", "--goal=123456780").err())
        .endsWith("try --max-depth none\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "compare astar1 astar2 " + BOARD + "|write --algorithms astar1,astar2",
        "compare " + BOARD + " bfs,ids --batch|write --algorithms bfs,ids",
        "compare bfs|write --algorithms bfs",
        BOARD + " bfs|as in: solver bfs " + BOARD,
        "missing.txt bfs|as in: solver bfs missing.txt",
        "*13/425/786 ids|as in: solver ids BOARD",
        "1 2 3 0 bfs|as in: solver bfs BOARD",
        "bsf " + BOARD + "|did you mean bfs?",
        "bfs --trace|did you mean --format trace?",
        "compare --csv|did you mean --format csv?",
        "iddfs|did you mean ids?"
      })
  void theFixIsNamed(String command, String fix) {
    run(command.split(" ")).assertRefused(fix);
  }
}
