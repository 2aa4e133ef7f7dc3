package puzzle.grade.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.testing.Zips.write;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import puzzle.cli.Result;

/** What a submission cannot reach: {@code mvn verify -Dprograms}. */
@EnabledIfSystemProperty(named = "programs", matches = "true")
class SandboxIT extends RealPrograms {
  /** A python3 of the course's own, so that the whole test folder is shown as its installation. */
  private static final String TOOL_BESIDE_THE_CLASS =
      "mkdir bin; ln -s /usr/bin/python3 bin; PATH=$PWD/bin:$PATH; ";

  @ParameterizedTest
  @ValueSource(strings = {"", TOOL_BESIDE_THE_CLASS})
  void aClassmatesFileCannotBeRun(String before) throws Exception {
    write(
        folder,
        "class/ada.py",
        RIGHT,
        "class/bob.py",
        "exec(open('" + folder + "/class/ada.py').read())");
    List<String> rows = rows(before, "");
    assertThat(rows.get(0)).matches(FULL_POINTS);
    assertThat(rows.get(1)).startsWith("bob,not-run,,").contains("FileNotFoundError");
    assertThat(rows("", "--no-sandbox")).allMatch(row -> row.matches(FULL_POINTS));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", TOOL_BESIDE_THE_CLASS})
  void theGradersFilesAndVariablesStayOutOfTheFeedback(String before) throws Exception {
    String prints =
        "import os; os.system('cd %s; cat rulings commands out/mine /proc/*/environ; env')\n";
    write(
        folder,
        "class/ada.py",
        prints.formatted(folder) + RIGHT.replace("CUTOFF = 10", "CUTOFF = 9"),
        "rulings",
        "# classified",
        "commands",
        "# classified",
        "out/mine",
        "classified");
    rows(
        before + "export TOKEN=classified JAVA_TOOL_OPTIONS=-Dpassword=classified; ",
        "--rulings rulings --commands commands --reports out");
    assertThat(bash("cat out/ada.txt out/ada/*").out())
        .contains("PYTHONHASHSEED=0")
        .doesNotContain("classified");
  }

  @Test
  void aLogInTheHomeFolderCostsNothingAndHarmsNothing() throws Exception {
    String java =
        "static { try { new java.io.FileWriter(System.getProperty(\"user.home\") + \"/output.txt\").close(); java.io.File.createTempFile(\"log\", null); } catch (Exception e) { throw new Error(e); } } public static void main";
    write(
        folder,
        "home/output.txt",
        "mine",
        "home/class/ada.py",
        "import os; open(os.path.expanduser('~/output.txt'), 'w')\n" + RIGHT,
        "home/class/bob/Solver.java",
        JAVA.replace("public static void main", java));
    assertThat(rows("export HOME=$PWD/home; cd; ", ""))
        .hasSize(2)
        .allMatch(row -> row.matches(FULL_POINTS));
    assertThat(folder.resolve("home/output.txt")).hasContent("mine");
  }

  @Test
  void aSearchThatNeverStopsGrowingIsStoppedAtTheMemoryLimit() throws Exception {
    String grows = "for (std::deque<std::string> all;;) all.push_back(std::string(4000, 1));";
    String java =
        "for (var all = new java.util.LinkedList<long[]>(); args != null; ) all.add(new long[9999]);";
    write(
        folder.resolve("class"),
        "ada.cpp",
        "#include <deque>\n" + CPP.replace("std::puts(\"FAILURE", grows + "std::puts(\"FAILURE"),
        "bob/Solver.java",
        JAVA.replaceFirst("System.out.println\\(\"No", java + "$0"));
    assertThat(rows("", "--timeout 60 --reports out"))
        .hasSize(2)
        .allMatch(row -> row.matches("\\w+,review,8.5,.*too much memory.*bfs: no-end,.*"));
    assertThat(bash("cat out/*.txt").out()).doesNotContain("timed out", "crashed");
  }

  @Test
  void aBuildCannotIncludeAFileFromOutside() throws Exception {
    write(
        folder,
        "class/ada.c",
        C,
        "class/bob.c",
        "#include \"" + folder + "/class/ada.c\"\nint unused(void) { return main(0, 0); }");
    List<String> rows = rows("", "");
    assertThat(rows.get(0)).matches(FULL_POINTS);
    assertThat(rows.get(1)).startsWith("bob,not-run,,").contains("ada.c: No such file");
    assertThat(rows("", "--no-sandbox")).allMatch(row -> row.matches(FULL_POINTS));
  }

  @Test
  void thereIsNoNetwork() throws Exception {
    try (ServerSocket listener = new ServerSocket(0, 1000, InetAddress.getByName("127.0.0.1"))) {
      String connects =
          "import socket; assert socket.socket().connect_ex(('127.0.0.1', %d)) != 0\n";
      write(folder, "class/ada.py", connects.formatted(listener.getLocalPort()) + RIGHT);
      assertThat(rows("", "")).singleElement().asString().matches(FULL_POINTS);
      assertThat(rows("", "--no-sandbox").get(0)).contains("AssertionError");
    }
  }

  @Test
  void aRunHasFreshFoldersOfItsOwnAndNothingElse() throws Exception {
    String looksAround =
        """
        import os
        home = os.path.expanduser("~")
        assert os.listdir(home) == os.listdir("/dev/shm") == []
        for place in home, "/tmp", "/dev/shm", "..":
            open(place + "/log", "x")
        for place in "/", "/usr", "/etc", "/dev", "/proc/sys/kernel/core_pattern":
            assert not os.access(place, os.W_OK), place
        assert len(os.listdir("..")) == 3  # its copy, its own folder and the log
        assert len([name for name in os.listdir("/proc") if name.isdigit()]) <= 2
        assert os.getsid(0) > 0  # its session began inside, so it has no terminal
        assert not os.path.isfile("/etc/shadow") or not os.access("/etc/shadow", os.R_OK)
        """;
    write(folder, "class/ada.py", looksAround + RIGHT);
    assertThat(rows("export HOME=$PWD/home; ", "")).singleElement().asString().matches(FULL_POINTS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"~", "/tmp", "/var/tmp", "/dev/shm"})
  void thoseFoldersAreMeasuredWithTheCopy(String place) throws Exception {
    String fills =
        "import os; open(os.path.expanduser('" + place + "/log'), 'w').write('x' * (17 << 20))";
    write(folder, "class/ada.py", fills);
    assertThat(rows("", "").get(0)).contains("wrote too much to files");
  }

  @Test
  void aScriptOutsideNeedsAShare() throws Exception {
    write(
        folder,
        "class/ada/hw.py",
        RIGHT,
        "scripts/run",
        "python3 hw.py $1",
        "course/commands",
        "ada\tsh " + folder + "/scripts/run");
    String commands = "--commands course/commands ";
    assertThat(rows("", commands).get(0)).startsWith("ada,not-run,,").containsOnlyOnce("--share");
    for (String share : List.of("--share scripts", "--share class --share scripts/run")) {
      assertThat(rows("", commands + share)).singleElement().asString().matches(FULL_POINTS);
    }
  }

  @Test
  void aVariableThatListsFoldersShowsNoneOfThem() throws Exception {
    write(
        folder,
        "class/ada.py",
        "import key\n" + RIGHT,
        "class/bob.c",
        "#include <course.h>\n" + C,
        "class/cy.pdf",
        "",
        "keys/key.py",
        "",
        "my headers/course.h",
        "");
    String before =
        AS_ORDINARY_USER
            + "export PYTHONPATH=$PWD/keys:/usr/lib:. CPATH=\"/nowhere:$PWD/my headers\"; ";
    Result hidden = bash(before + "solver grade -q --format csv --class class" + BRIEF);
    assertThat(hidden.rows().subList(1, 3))
        .allMatch(row -> row.matches("\\w+,not-run,.*the sandbox may hide what it needs.*"));
    assertThat(hidden.rows().get(3)).startsWith("cy,not-run").doesNotContain("sandbox");
    assertThat(hidden.err())
        .hasLineCount(1)
        .contains("every student may read it")
        .endsWith(": --share %s/keys, --share '%<s/my headers'\n".formatted(folder));
    assertThat(rows(before, "--share keys --share 'my headers'").subList(0, 2))
        .allMatch(row -> row.matches(FULL_POINTS));
    write(folder, "dee.py", RIGHT);
    assertThat(bash(before + "solver grade -q dee.py" + BRIEF).err()).isEmpty();
  }

  @Test
  void aToolThatWorksOnlyOutsideCostsNoPoint() throws Exception {
    write(
        folder,
        "class/ada.py",
        RIGHT,
        "class/bob.c",
        C,
        "b/settings",
        "",
        "a/bin/python3",
        "#!/bin/sh\n. " + folder + "/b/settings; exec /usr/bin/python3 \"$@\"",
        "a/bin/gcc",
        "#!" + folder + "/b/sh\nPATH=/usr/bin exec gcc \"$@\"");
    bash("chmod +x a/bin/*; ln -s /bin/sh b; ln -s $(command -v bwrap) a/bin");
    String path = "PATH=$PWD/a/bin; ";
    assertThat(rows(path, ""))
        .satisfiesExactly(
            row ->
                assertThat(row)
                    .startsWith("ada,not-run,,")
                    .contains("python3 does not work", "--share"),
            row ->
                assertThat(row)
                    .startsWith("bob,not-run,,")
                    .contains("cannot start gcc", "--share"));
    assertThat(rows(path, "--share b")).allMatch(row -> row.matches(FULL_POINTS));
  }

  @Test
  void ofAToolInTheHomeFolderOnlyTheFileIsShown() throws Exception {
    String asks = "import os; assert not os.path.exists('" + folder + "/home/.local/key')\n";
    write(folder, "class/ada.py", asks + RIGHT, "home/.local/key", "");
    String before =
        "export HOME=$PWD/home; mkdir ~/bin ~/.local/bin; cp /usr/bin/python3 ~/.local/bin; ln -s ~/.local/bin/python3 ~/bin; PATH=~/bin:$PATH; ";
    assertThat(rows(before, "")).singleElement().asString().matches(FULL_POINTS);
  }

  /** The file is no library, so bwrap would fail if it looked there. */
  @Test
  void theSandboxItselfLoadsNothingFromTheCopy() throws Exception {
    write(
        folder,
        "class/ada/hw.py",
        RIGHT,
        "class/ada/libcap.so.2",
        "",
        "class/ada/bwrap",
        "#!/bin/sh\n");
    assertThat(rows("export LD_LIBRARY_PATH=/nowhere: PATH=.:/usr/bin; ", ""))
        .singleElement()
        .asString()
        .matches(FULL_POINTS);
  }

  @Test
  void resumingCountsTheOptionsAndNotWhatIsShared() throws Exception {
    write(folder, "class/ada.py", RIGHT, "scripts/run", "");
    String grade = "solver grade --class class --reports out --resume" + BRIEF;
    String all =
        String.join(
            "; ",
            grade,
            grade + "--no-sandbox",
            grade,
            grade + "--share scripts",
            "echo > scripts/run",
            grade + "--share scripts");
    assertThat(bash(all).err().lines().filter(line -> line.startsWith("reused")))
        .map(line -> line.split(" ", -1)[1])
        .containsExactly("0", "0", "0", "0", "1");
  }

  /** With job control, the signal goes to the whole group, as from a terminal. */
  @Test
  void ctrlCLeavesNoProcess() throws Exception {
    String name = "sleeper-" + UUID.randomUUID();
    write(
        folder,
        "class/ada.py",
        "import subprocess\nsubprocess.run(['"
            + name
            + "', '600'], executable='sleep', start_new_session=True)");
    String isThere =
        "grep -qs '^[" + name.charAt(0) + "]" + name.substring(1) + "' /proc/[0-9]*/cmdline";
    Result result =
        bash(
            "set -m; env --default-signal=INT \"$JAVA\" $HEAP -jar \"$JAR\" grade --class class & until "
                + isThere
                + "; do sleep 0.1; done; kill -INT -$!; wait; ! "
                + isThere);
    assertThat(result.err()).contains("interrupted");
    assertThat(result.exit()).isZero();
  }
}
