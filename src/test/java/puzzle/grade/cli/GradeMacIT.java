package puzzle.grade.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.testing.Zips.write;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import puzzle.testing.Zips;

/**
 * What Linux can imitate of a Mac: {@code mvn verify -Dprograms}. Some tests need {@code CLANG_BIN}
 * to name a folder with a clang and a clang++ that have libc++.
 */
@EnabledIfSystemProperty(named = "programs", matches = "true")
class GradeMacIT extends RealPrograms {
  private static final String ALL_HEADERS = "#include <bits/stdc++.h>\n";
  private static final String OWN_TOOLS = "chmod +x bin/*; PATH=$PWD/bin:$PATH; ";
  private static final String UTF_8 = "export LC_ALL=C.UTF-8; ";

  private String options = "";

  @Test
  @EnabledIfEnvironmentVariable(named = "CLANG_BIN", matches = ".+")
  void clangBuildsWhatGccBuilds() throws Exception {
    imitateApple();
    write(
        folder.resolve("class"),
        "bits.cpp",
        ALL_HEADERS + CPP.replaceAll("#include.*", "") + "std::stringstream s; int concept;",
        "late.c",
        C + "int early() { return late(2); }\nint late(int n) { return n; }",
        "latevoid.c",
        C + "void early() { late(2); }\nvoid late(int n) {}",
        "narrow.cpp",
        CPP + "int first(long n) { register int i = 0; int a[]{n}; return a[i]; }",
        "pointers.c",
        C + "long *wide(int *p) { return p; }\nint number(int *p) { return p; }",
        "shuffle.cpp",
        ALL_HEADERS + CPP + "void mix(int *p) { std::random_shuffle(p, p + 9); }");
    for (String tools : List.of("", OWN_TOOLS)) {
      assertThat(rows(tools, options))
          .hasSize(6)
          .allMatch(row -> row.endsWith(",graded,10,10,10,,,,,,,"));
    }
  }

  @Test
  @EnabledIfEnvironmentVariable(named = "CLANG_BIN", matches = ".+")
  void theErrorShownIsTheOneToCorrect() throws Exception {
    imitateApple();
    String slip = "\nint slip() { return typo; }";
    write(
        folder.resolve("class"),
        "bits.cpp",
        ALL_HEADERS + CPP + slip,
        "eleven.cpp",
        CPP + slip,
        "late.c",
        C + "void early() { late(2); }\nvoid late(int n) {}" + slip,
        "seventeen.cpp",
        CPP + "int concept;" + slip,
        "twenty.cpp",
        CPP + "bool has(std::map<int, int> m) { return m.contains(1); }" + slip);
    assertThat(rows(OWN_TOOLS, options))
        .hasSize(5)
        .allMatch(row -> row.matches(".*not-run.*identifier 'typo'.*clang version \\d.*"));
  }

  @Test
  @EnabledIfEnvironmentVariable(named = "CLANG_BIN", matches = ".+")
  void theCommandToRepeatWorksInTheStudentsOwnFolder() throws Exception {
    imitateApple();
    write(
        folder,
        "ada/hw.cpp",
        ALL_HEADERS + CPP.replace("<= 10", "<= 9"),
        "bob/hw.c",
        C.replace("CUTOFF 10", "CUTOFF 9") + "void early() { late(2); }\nvoid late(int n) {}");
    for (String student : List.of("ada", "bob")) {
      String repeat =
          "solver grade " + student + options + BRIEF + "| sed -n 's/.*To repeat: //p' > again;";
      assertThat(bash(OWN_TOOLS + repeat + "cd " + student + "; sh ../again").rows())
          .contains("FAILURE");
    }
  }

  @Test
  void aBrokenCompilerIsBlamedAndTriedOnce() throws Exception {
    options = " --no-sandbox"; // the scripts log their calls

    for (String tool : List.of("gcc", "g++", "javac")) {
      script(tool, "echo \"$*\" >> " + folder + "/calls; echo No developer tools >&2; exit 1");
    }
    write(folder.resolve("class"), "a.c", C, "b.c", C, "c.cpp", CPP, "d/Solver.java", JAVA);
    assertThat(rows(OWN_TOOLS, options))
        .hasSize(4)
        .allMatch(row -> row.matches(".,not-run,.*(gcc|g..|javac) does not work.*No developer.*"));
    assertThat(Files.readAllLines(folder.resolve("calls")))
        .containsOnlyOnce("t.c", "-std=gnu++17 t.cpp", "T.java");
    write(folder, "commands", "a\t./a {algorithm} {tiles}\n");
    assertThat(bash(OWN_TOOLS + "solver grade --class class --only a --commands commands").out())
        .contains("gcc does not work");
  }

  @Test
  void aCompilerIsTriedOnlyAfterAFailedBuild() throws Exception {
    options = " --no-sandbox"; // the script logs its calls

    script("gcc", "echo \"$*\" >> " + folder + "/calls; PATH=${PATH#*:} exec gcc \"$@\"");
    write(folder, "class/ada.c", C);
    assertThat(rows(OWN_TOOLS, options)).containsExactly("ada,graded,10,10,10,,,,,,,");
    assertThat(Files.readAllLines(folder.resolve("calls")))
        .doesNotContain("t.c", "--version")
        .filteredOn(call -> call.contains("ada.c"))
        .hasSize(1);
    write(folder, "class/ada.c", C + "slip");
    assertThat(rows(OWN_TOOLS, options).get(0))
        .containsPattern("ada.c:.*the compiler is gcc .*\\d");
    assertThat(Files.readAllLines(folder.resolve("calls"))).containsOnlyOnce("t.c", "--version");
  }

  @Test
  void namesMayHaveAccentsInEitherForm() throws Exception {
    String java = JAVA.replace("Solver", "Búsqueda").replace("edu.course", "año");
    String decomposed = "bu\u0301squeda"; // u, and then its accent
    String main = bytes("from búsqueda import *\nsolve(sys.argv[1], sys.stdin.read().split())");
    write(
        folder.resolve("class"),
        "finder.zip",
        Zips.zip("B" + decomposed.substring(1) + ".java", bytes(java)),
        "imports.zip",
        Zips.zip(decomposed + ".py", SEARCH, "src/main.py", main),
        "latin/hw.java",
        java,
        "opens.zip",
        Zips.zip(decomposed, "", "hw.py", bytes("open('" + decomposed + "')\n") + RIGHT),
        "renamed/hw.java",
        bytes(java));
    assertThat(rows(UTF_8, options))
        .hasSize(5)
        .allMatch(row -> row.endsWith(",graded,10,10,10,,,,,,,"));
    assertThat(rows("unset LANG LC_ALL LC_CTYPE; ", options).get(0))
        .contains("not-run", "no locale set");
  }

  @Test
  void aMacIsGivenALocaleThatItHas() throws Exception {
    options = " --no-sandbox";
    String asks = "import os; assert os.environ['LC_ALL'] == 'en_US.UTF-8'\n";
    write(
        folder,
        "class/ada.zip",
        Zips.zip("a b/hw.py", bytes(asks + "import año\n") + RIGHT, "a b/año.py", ""));
    String mac = "solver() { \"$JAVA\" $HEAP '-Dos.name=Mac OS X' -jar \"$JAR\" \"$@\"; }; ";
    assertThat(rows(UTF_8 + mac, options)).containsExactly("ada,graded,10,10,10,,,,,,,");
  }

  /** Apple's gcc and g++ are clang with libc++, and up to version 15 the default is C++98. */
  private void imitateApple() throws IOException {
    Path tools = Path.of(System.getenv("CLANG_BIN"));
    script("gcc", "exec '" + tools + "/clang' \"$@\"");
    script("g++", "exec '" + tools + "/clang++' -stdlib=libc++ -std=c++98 \"$@\"");
    options = " --share '" + tools.getParent() + "'";
  }

  private void script(String tool, String line) throws IOException {
    write(folder, "bin/" + tool, "#!/bin/sh\n" + line + "\n");
  }

  private static String bytes(String text) {
    return new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
  }
}
