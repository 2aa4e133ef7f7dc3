package puzzle.grade.cli;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.testing.Zips.write;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import puzzle.grade.language.Workshop;
import puzzle.grade.process.Isolation;
import puzzle.grade.roster.Submission;

/**
 * Programs written for newer or older tools than the grader's: {@code mvn verify -Dprograms}. Some
 * tests need {@code NEW_TOOLS_BIN} to name a folder with gcc 15, g++ 15 and JDK 25.
 */
@EnabledIfSystemProperty(named = "programs", matches = "true")
class GradeNewAndOldToolsIT extends RealPrograms {
  private static final String NEW_TOOLS = "PATH=$NEW_TOOLS_BIN:$PATH; ";
  private static final String USING = CPP + "using namespace std;\n";

  @Test
  @EnabledIfEnvironmentVariable(named = "NEW_TOOLS_BIN", matches = ".+")
  void gcc15ChecksNoIndex() throws Exception {
    String slip =
        "#include <vector>\n"
            + CPP.replace("  start.at", "std::vector<int> v; v.reserve(9); v[4] = 1; start.at");
    write(folder.resolve("class"), "first.cpp", slip, "second.cpp", slip + "int most = INT_MAX;");
    assertThat(bash(NEW_TOOLS + "g++ class/first.cpp && ./a.out bfs 1 2 3 4 5 6 7 8 0").err())
        .contains("Assertion");
    assertThat(rows(NEW_TOOLS, "")).hasSize(2).allMatch(row -> row.matches(FULL_POINTS));
  }

  @Test
  @EnabledIfEnvironmentVariable(named = "NEW_TOOLS_BIN", matches = ".+")
  void cAndCppOfOtherStandardsBuildOnBothCompilers() throws Exception {
    write(
        folder.resolve("class"),
        "bool.c",
        C + "bool early(void) { return late(true); }\nint late(int n) { return n; }",
        "count.cpp",
        USING + "int count; int f(map<int, int> m) { return count + m.contains(INT_MAX); }",
        "names.cpp",
        USING + "int size, data, byte, count; int all = size + data + byte + count;",
        "ownbool.c",
        C + "typedef enum { false, true } bool;",
        "set.cpp",
        "#include <set>\n"
            + USING
            + "struct By { bool operator()(int a, int b) { return a < b; } };"
            + "void f(int *p) { set<int, By> s; s.insert(1); sort(p, p + 9); }");
    for (String tools : List.of("", NEW_TOOLS)) {
      assertThat(rows(tools, "")).hasSize(5).allMatch(row -> row.matches(FULL_POINTS));
    }
  }

  @Test
  void theErrorShownIsOneThatNoBuildForgives() throws Exception {
    write(
        folder.resolve("class"),
        "bool.c",
        C + "bool yes = true;\nint slip(void) { return typo; }",
        "link.cpp",
        USING + "int size; int typo(); int slip = size + typo();");
    assertThat(rows("", "")).hasSize(2).allMatch(row -> row.matches(".*not-run.*failed: .*typo.*"));
  }

  @Test
  void aJavaFileMayBeginWithAByteOrderMark() throws Exception {
    Path ada = Files.createDirectories(folder.resolve("class/ada"));
    Files.writeString(ada.resolve("hw.java"), "\uFEFF" + JAVA + "class Uses { Little a; Big b; }");
    Files.writeString(
        ada.resolve("Little.java"), "\uFEFFpackage edu.course; class Little {}", UTF_16LE);
    Files.writeString(ada.resolve("Big.java"), "\uFEFFpackage edu.course; class Big {}", UTF_16BE);
    assertThat(rows("", "")).singleElement().matches(row -> row.matches(FULL_POINTS));
  }

  @Test
  void aMainWithNoParametersComesAfterTheUsualKind() throws Exception {
    write(
        folder.resolve("ada"),
        "Bare.java",
        "class Bare { void main() {} }",
        "Field.java",
        "class Field { int main; }",
        "Usual.java",
        "class Usual { public static void main(String[] args) {} }");
    Files.createDirectory(folder.resolve("tmp"));
    try (Workshop workshop =
        new Workshop(1, 1 << 20, new Isolation(Isolation.Kind.NO_SANDBOX, List.of(), List.of()))) {
      assertThat(
              workshop
                  .install(Submission.at(folder.resolve("ada")), Optional.empty())
                  .build()
                  .programs())
          .map(program -> program.words().get(3))
          .containsExactly("Usual", "Bare");
    }
  }

  @Test
  @EnabledIfEnvironmentVariable(named = "NEW_TOOLS_BIN", matches = ".+")
  void newerJavaRunsOnJdk25AndIsExplainedOnJdk17() throws Exception {
    String main = "public static void main(String[] args)";
    write(
        folder.resolve("class"),
        "bare/Solver.java",
        JAVA.replace(main, "void main()"),
        "classless/Hw.java",
        JAVA.replace(main, "void main()").replaceAll("package.*|public class.*|}\\s*\\z", ""),
        "instance/Solver.java",
        JAVA.replace("public static", "public"),
        "last/Solver.java",
        JAVA.replace("path.size() - 1", "path.indexOf(path.getLast())"),
        "shy/Solver.java",
        JAVA.replace("public static", "static"));
    assertThat(rows(NEW_TOOLS, "")).hasSize(5).allMatch(row -> row.matches(FULL_POINTS));
    List<String> rows = rows("", "");
    assertThat(rows).hasSize(5).allMatch(row -> row.matches(".*not-run.*a newer JDK may run.*"));
    assertThat(rows.get(3)).contains("cannot find symbol: method getLast()");
    assertThat(rows.get(4)).contains("no public static void main").doesNotContain("JavaFX");
  }
}
