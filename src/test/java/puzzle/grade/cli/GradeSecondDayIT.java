package puzzle.grade.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.testing.Zips.write;
import static puzzle.testing.Zips.zip;

import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import puzzle.cli.Result;

/** Real programs are handed in again after a ruling: {@code mvn verify -Dprograms}. */
@EnabledIfSystemProperty(named = "programs", matches = "true")
class GradeSecondDayIT extends RealPrograms {
  private static final String EARLY = RIGHT.replace("CUTOFF = 10", "CUTOFF = 9");
  private static final String GRADE =
      "solver grade --class class --format csv --algorithms bfs,astar2 --boards 8 --reports out --resume --rulings rulings ";

  /** Bob was ruled to have no program, and has one now. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "true | --reports out | bob",
        "cp rulings second; : > rulings; GRADE --reports out; cat second >> rulings | --reports out | bob",
        "true | --reports new | bob",
        "mkdir copy; cp -r out/* copy | --reports copy | bob",
        "true | -q | bob",
        "touch class/bob_103_3_hw.pdf; sed -i s/^bob/bob_102/ rulings | --reports out | bob_102"
      })
  void aRulingDoesNotOutliveItsFiles(String before, String options, String name) throws Exception {
    String grade = "solver grade --class class --format csv --rulings rulings" + BRIEF;
    write(folder, "class/bob_102_1_hw.pdf", "", "rulings", "");
    write(folder, "rulings", bash(grade).versioned("bob,total,0,There is no program.\n"));
    assertThat(bash(grade + "--reports out").out()).contains("bob,ruled,0,");
    Files.delete(folder.resolve("class/bob_102_1_hw.pdf"));
    write(folder, "class/bob_102_2_hw.py", RIGHT);
    Result result = bash("{ " + before.replace("GRADE", grade) + "; } > log; " + grade + options);
    assertThat(result.rows().get(1))
        .startsWith(name + ",review,10,")
        .contains("files have changed");
    assertThat(result.exit()).isEqualTo(4);
  }

  @Test
  void aProgramThatIsPastedIntoBlackboardsTextBoxIsSeen() throws Exception {
    String receipt = "class/HW_bob_attempt_2026-02-01-09-00-00.txt";
    write(folder, receipt, "Name: Bob (bob)\n\nSubmission Field:\nNo text.", "rulings", "");
    write(folder, "rulings", bash(GRADE).versioned("bob,total,0,There is no program."));
    assertThat(bash(GRADE).exit()).isZero();
    write(folder, receipt, "Name: Bob (bob)\n\nSubmission Field:\n" + RIGHT);
    assertThat(bash(GRADE).rows().get(1))
        .startsWith("bob,not-run,,")
        .contains("files have changed");
  }

  @Test
  void aSecondGradingOfTheSameFolderEndsAtOnce() throws Exception {
    write(folder, "class/ada.py", RIGHT, "rulings", "", "out/.solver-files/lock", "");
    try (FileChannel held =
        FileChannel.open(folder.resolve("out/.solver-files/lock"), StandardOpenOption.WRITE)) {
      held.lock();
      bash(GRADE).assertRefused("another grading is using the folder");
    }
    assertThat(bash(GRADE).exit()).isZero();
  }

  @Test
  void anAppealRaisesALateMarkAndRunsNothingAgain() throws Exception {
    write(folder, "class/ada_LATE_1_11_hw.zip", zip("hw.py", EARLY), "rulings", "");
    write(
        folder,
        "rulings",
        bash(GRADE).versioned("ada,writeup,4\nada,penalty,50%\nada,bfs,10\nada,astar2,7\n"));
    Result result =
        bash(
            GRADE
                + "--writeup 5 --upload 'HW (7)'; cat out/upload.csv; jar xf out/upload.zip; jar xf ada_1_11_feedback.zip");
    assertThat(result.err())
        .contains("reused 1 of 1")
        .containsOnlyOnce("warning")
        .endsWith("warning: ada: was 15.75 of 17.5, is now 10.5 of 22.5\n");
    assertThat(result.rows()).endsWith("Student,ID,Section,HW (7)", "ada,1,,10.5");
    assertThat(folder.resolve("report.txt")).content().startsWith("ada: 10.5 of 22.5 points");
    assertThat(bash("diff -r runs out/ada && ls runs").out()).contains("bfs-board-");
  }

  @Test
  void aNewReceiptChangesNothing() throws Exception {
    String attempt = "class/HW_s_001_attempt_2026-02-01-09-00-00";
    write(folder, attempt + ".txt", "Name: Ada (s_001)", attempt + "_hw.py", RIGHT, "rulings", "");
    write(folder, "rulings", bash(GRADE).versioned("001,bfs,1"));
    write(folder, attempt + ".txt", "Name: Ada (s_001)\nCurrent Grade: 8.5");
    Result result = bash(GRADE);
    assertThat(result.out()).contains("001,ruled,8.5,");
    assertThat(result.err()).contains("reused 1 of 1");
  }

  @Test
  void aMistypedOptionIsNoticedAtTheStartAndHarmsNoRuling() throws Exception {
    write(folder, "class/ada/hw.py", RIGHT, "rulings", "");
    write(folder, "rulings", bash(GRADE).versioned("ada,bfs,1"));
    assertThat(bash(GRADE + "--goal snail").err()).startsWith("warning: the options have changed");
    assertThat(bash(GRADE).out()).contains("ada,ruled,8.5,");
    String newJar = "cp \"$JAR\" new.jar; jar uf new.jar rulings; JAR=new.jar; ";
    assertThat(bash(newJar + GRADE).err()).startsWith("warning: the jar has changed");
    assertThat(bash(GRADE + "--goal snail").err())
        .startsWith("warning: the options and the jar have changed");
  }

  @Test
  void theCacheLoadsNoOtherClass() throws Exception {
    write(folder, "class/ada/hw.py", RIGHT, "rulings", "");
    bash(GRADE);
    Path kept = folder.resolve("out/.solver-cache").toFile().listFiles()[0].toPath();

    String stamp;
    try (var in = new ObjectInputStream(new GZIPInputStream(Files.newInputStream(kept)))) {

      stamp = in.readUTF();
    }
    try (var out = new ObjectOutputStream(new GZIPOutputStream(Files.newOutputStream(kept)))) {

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
