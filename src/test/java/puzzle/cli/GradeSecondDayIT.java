package puzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.testing.Zips.write;
import static puzzle.testing.Zips.zip;

import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Real programs are handed in again after a ruling: {@code mvn verify -Dprograms}. */
@EnabledIfSystemProperty(named = "programs", matches = "true")
class GradeSecondDayIT extends RealPrograms {
  private static final String EARLY = RIGHT.replace("CUTOFF = 10", "CUTOFF = 9");
  private static final String GRADE =
      "solver grade --class class --format csv --algorithms bfs,astar2 --boards 8 --reports out --resume --rulings rulings ";

  @Test
  void aRulingDoesNotOutliveItsResult() throws Exception {
    String oneSearch = RIGHT.replace("solve(sys.argv[1],", "solve('bfs',");
    write(folder, "class/ada/hw.pdf", "", "class/bob/hw.py", oneSearch, "class/cy/hw.py", RIGHT);
    write(folder, "rulings", "ada,total,0,No program.\nbob,astar2,2,Useless heuristic.\ncy");
    assertThat(bash(GRADE).exit()).isZero();

    Files.delete(folder.resolve("class/ada/hw.pdf"));
    write(folder, "class/ada/hw.py", RIGHT, "class/bob/hw.py", RIGHT, "class/cy/hw.py", oneSearch);
    for (String before : new String[] {"", "", "rm -r out/.solver-cache; "}) {
      Result result = bash(before + GRADE);
      assertThat(result.lines().subList(1, 4))
          .allMatch(row -> row.matches("\\w+,review,17.5,.*out of date.*"));
      assertThat(result.exit()).isEqualTo(4);
      assertThat(bash("cat out/*.txt").out()).doesNotContain("No program", "Useless", "A grader");
    }
  }

  @Test
  void anAppealRaisesALateMarkAndRunsNothingAgain() throws Exception {
    write(folder, "class/ada_LATE_1_11_hw.zip", zip("hw.py", EARLY), "rulings", "");
    bash(GRADE);
    write(folder, "rulings", "ada,writeup,4\nada,penalty,50%\nada,bfs,10\nada,astar2,7\n");
    Result result =
        bash(
            GRADE
                + "--writeup 5 --upload 'HW (7)'; cat out/upload.csv; jar xf out/upload.zip; jar xf ada_1_11_hw.zip");
    assertThat(result.err()).contains("reused 1 of 1").doesNotContain("warning", "changed");
    assertThat(result.lines()).endsWith("Student,ID,Section,HW (7)", "ada,1,,10.5");
    assertThat(folder.resolve("report.txt")).content().startsWith("ada: 10.5 of 22.5 points");
    assertThat(bash("diff -r runs out/ada && ls runs").out()).contains("bfs-board-");
  }

  @Test
  void aNewReceiptChangesNothing() throws Exception {
    String attempt = "class/HW_s_001_attempt_2026-02-01-09-00-00";
    write(
        folder,
        attempt + ".txt",
        "Name: Ada (s_001)",
        attempt + "_hw.py",
        RIGHT,
        "rulings",
        "001,bfs,1");
    bash(GRADE);
    write(folder, attempt + ".txt", "Name: Ada (s_001)\nCurrent Grade: 8.5");
    Result result = bash(GRADE);
    assertThat(result.out()).contains("001,ruled,8.5,");
    assertThat(result.err()).contains("reused 1 of 1");
  }

  @Test
  void aMistypedOptionIsNoticedAtTheStartAndHarmsNoRuling() throws Exception {
    write(folder, "class/ada/hw.py", RIGHT, "rulings", "");
    bash(GRADE);
    write(folder, "rulings", "ada,bfs,1");
    assertThat(bash(GRADE + "--goal snail").err())
        .startsWith("hint: the options or the jar have changed");
    assertThat(bash(GRADE).out()).contains("ada,ruled,8.5,");
  }

  @Test
  void theCacheLoadsNoOtherClass() throws Exception {
    write(folder, "class/ada/hw.py", RIGHT, "rulings", "");
    bash(GRADE);
    Path kept = folder.resolve("out/.solver-cache").toFile().listFiles()[0].toPath();
    String score;
    String stamp;
    try (var in = new ObjectInputStream(new GZIPInputStream(Files.newInputStream(kept)))) {
      score = in.readUTF();
      stamp = in.readUTF();
    }
    try (var out = new ObjectOutputStream(new GZIPOutputStream(Files.newOutputStream(kept)))) {
      out.writeUTF(score);
      out.writeUTF(stamp);
      out.writeObject(new HashMap<String, String>());
    }
    write(
        folder,
        "log.properties",
        "handlers=java.util.logging.ConsoleHandler\n.level=FINE\njava.util.logging.ConsoleHandler.level=FINE");
    assertThat(bash("HEAP+=' -Djava.util.logging.config.file=log.properties'; " + GRADE).err())
        .contains("REJECTED: class java.util.HashMap", "reused 0 of 1");
  }
}
