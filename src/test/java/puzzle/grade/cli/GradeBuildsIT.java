package puzzle.grade.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.testing.Zips.write;
import static puzzle.testing.Zips.zip;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * Right programs that only their authors' tools took as they are: {@code mvn verify -Dprograms}.
 */
@EnabledIfSystemProperty(named = "programs", matches = "true")
class GradeBuildsIT extends RealPrograms {
  private static final String PLAIN_JAVA = JAVA.replace("package edu.course;", "");

  @Test
  void cppOfOtherCompilers() throws Exception {
    write(
        folder.resolve("class"),
        "comment/old.cpp",
        "/*\nint main() { return 0; }\n*/ // int main() {}\nint helper() { return 0; }",
        "comment/solver.cpp",
        "int helper();\nint used = helper();\n" + CPP,
        "folder/puzzle.cpp",
        CPP,
        "folder/puzzle/notes.txt",
        "",
        "leaked.cpp",
        CPP + "int most = INT_MAX;",
        "returns.cpp",
        "int nothing() {}\n" + CPP.replace("std::string start,", "nothing(); std::string start,"),
        "signed.cpp",
        CPP.replace("int main", "signed main"),
        "twenty.cpp",
        CPP + "bool has(std::map<int, int> m) { return m.contains(1); }");
    assertFullPoints("", 6);
  }

  @Test
  void aCompilerWhoseDefaultIsCpp98() throws Exception {
    write(folder, "class/ada.cpp", CPP);
    bash(
        "mkdir bin; echo \"#!/bin/sh\nexec $(command -v g++) -std=c++98 \\\"\\$@\\\"\" > bin/g++; chmod +x bin/g++");
    assertThat(bash("bin/g++ class/ada.cpp").exit()).isNotZero();
    assertFullPoints("PATH=$PWD/bin:$PATH; ", 1);
  }

  @Test
  void javaWithTwoClassesOfOneName() throws Exception {
    write(
        folder.resolve("class"),
        "history/Solver.java",
        PLAIN_JAVA,
        "history/.history/Solver_20260203.java",
        "public class Solver { broken",
        "nodes/Solver.java",
        PLAIN_JAVA + "class Node {}",
        "nodes/Draft.java",
        "public class Draft { public static void main(String[] args) {} } class Node {}");
    assertFullPoints("", 2);
  }

  @Test
  void pythonProjectsAndOddZips() throws Exception {
    write(
        folder.resolve("class"),
        "package/src/search.py",
        SEARCH,
        "package/src/main.py",
        "from src.search import *\nsolve(sys.argv[1], sys.stdin.read().split())",
        "slash.zip",
        zip("/", "", "hw.py", RIGHT),
        "venv_/hw.py",
        RIGHT,
        "venv_/ai/pyvenv.cfg",
        "");
    for (int tool = 0; tool < 9; tool++) {
      write(folder, "class/venv_/ai/bin/main" + tool + ".py", "import sys; sys.argv; '__main__'");
    }
    assertFullPoints("ln -s /bin/sh class/venv_/ai/bin/python; ", 3);
  }

  @Test
  void aProgramBesideOneThatDoesNotBuildIsNeverTakenOnTrust() throws Exception {
    String broken = PLAIN_JAVA.replace("int blank", "blank");
    write(
        folder.resolve("class"),
        "c/main.c",
        C + "slip",
        "c/example.py",
        RIGHT,
        "maven/pom.xml",
        "",
        "maven/src/main/java/Solver.java",
        "import picocli.CommandLine;\n" + PLAIN_JAVA,
        "maven/example.py",
        RIGHT,
        "python/main.py",
        RIGHT + "(",
        "python/starter/example.py",
        RIGHT,
        "starter/src/Solver.java",
        broken,
        "starter/starter/example.py",
        RIGHT,
        "tests/src/Solver.java",
        broken,
        "tests/tests/reference.py",
        RIGHT,
        "unbuilt/hw.py",
        RIGHT,
        "unbuilt/src/test/Check.java",
        "class Check { void main(");
    assertThat(rows("", ""))
        .satisfiesExactly(
            row ->
                assertThat(row)
                    .startsWith("c,review,10,")
                    .contains("main.c does not build: main.c:"),
            row ->
                assertThat(row)
                    .startsWith("maven,review,10,")
                    .contains("picocli", "Maven or Gradle"),
            row ->
                assertThat(row)
                    .startsWith("python,review,10,")
                    .contains("main.py gives no answer", "SyntaxError"),
            row ->
                assertThat(row)
                    .startsWith("starter,review,10,")
                    .contains("src/Solver.java does not build", "cannot find symbol"),
            row -> assertThat(row).startsWith("tests,not-run,,").contains("javac failed"),
            row -> assertThat(row).matches(FULL_POINTS));
  }

  private void assertFullPoints(String before, int students) throws Exception {
    assertThat(rows(before, "")).hasSize(students).allMatch(row -> row.matches(FULL_POINTS));
  }
}
