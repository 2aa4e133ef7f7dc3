package puzzle.grade.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.testing.Zips.write;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import puzzle.cli.Result;
import puzzle.grade.process.Sandbox;
import puzzle.testing.Zips;

/** Honest programs get the same reports inside the sandbox: {@code mvn verify -Dprograms}. */
@EnabledIfSystemProperty(named = "programs", matches = "true")
class SandboxCostsNothingIT extends RealPrograms {
  private static final String FAILS = "print(\"Goal not found within the depth limit.\")";
  private static final String NEEDS_A_MODULE = "import course_module\n" + RIGHT;

  /** Installs {@link #wheel} with no network. */
  private static final String INSTALL =
      " -m pip install -q --no-index course_module-1-py3-none-any.whl";

  @Test
  void wholeReportsAreTheSameWithAndWithout() throws Exception {
    write(
        folder.resolve("class"),
        "aborts.cpp",
        "#include <cassert>\n"
            + CPP.replace("    int blank =", "assert(path.size() < 90); int blank ="),
        "broken.c",
        C + "slip",
        "crashes.py",
        RIGHT.replace(FAILS, "[][0]"),
        "early.c",
        C.replace("CUTOFF 10", "CUTOFF 9"),
        "java/Solver.java",
        JAVA,
        "logs.py",
        "open('../log.txt', 'a'); open('/dev/stderr', 'a').write('Hello')\n" + RIGHT,
        "pool.py",
        "import multiprocessing; multiprocessing.Pool(2).map(abs, [1])\n" + RIGHT,
        "signal.py",
        RIGHT.replace(FAILS, "import os; os.kill(os.getpid(), 11)"),
        "tidy.py",
        SEARCH
            + "import os; os.rename(sys.argv[2], sys.argv[2] + '.old')\nsolve(sys.argv[1], open(sys.argv[2] + '.old').read().split())");
    List<String> inside = rows("PATH=$OWN_PATH; ", "--reports inside");
    assertThat(inside)
        .map(row -> row.replace("; " + Sandbox.ADVICE, ""))
        .isEqualTo(rows("PATH=$OWN_PATH; ", "--reports outside --no-sandbox"))
        .filteredOn(row -> row.matches(FULL_POINTS))
        .hasSize(4);
    assertThat(bash("diff -r -x '.solver-*' -x todo.csv inside outside"))
        .isEqualTo(new Result(0, "", ""));
  }

  /** The shim finds its Python as pyenv's does, and that Python alone has the module. */
  @Test
  void pythonThroughAShim() throws Exception {
    write(
        folder,
        "class/ada.py",
        NEEDS_A_MODULE,
        "home/.pyenv/shims/python3",
        "#!/bin/sh\nexec " + folder + "/home/.pyenv/versions/$PYENV_VERSION/bin/python3 \"$@\"");
    wheel();
    String version = "~/.pyenv/versions/3";
    assertFullPoints(
        "export HOME=$PWD/home PYENV_VERSION=3; chmod +x ~/.pyenv/shims/*; PATH=~/.pyenv/shims:$PATH; /usr/bin/python3 -m venv --without-pip --system-site-packages "
            + version
            + "; python3"
            + INSTALL
            + "; ");
  }

  /** Like those of asdf and mise, these shims read their settings from the home folder. */
  @Test
  void shimsThatNeedTheRealHome() throws Exception {
    String shim = "#!/bin/sh\nexec $(cat $HOME/.tool-versions)/${0##*/} \"$@\"";
    write(
        folder,
        "class/ada.py",
        RIGHT,
        "class/bob/Solver.java",
        JAVA,
        "home/.tool-versions",
        "/usr/bin");
    for (String tool : List.of("python3", "java", "javac")) {
      write(folder, "home/.asdf/shims/" + tool, shim);
    }
    assertFullPoints(
        AS_ORDINARY_USER
            + "export HOME=$PWD/home; chmod +x ~/.asdf/shims/*; PATH=~/.asdf/shims:$PATH; ");
  }

  /** The tools in /usr/bin must not pass the grader's own, as a newer JDK would be. */
  @Test
  void aShimForTheSystemsPythonChangesNoOtherTool() throws Exception {
    write(
        folder,
        "class/ada.py",
        "import os, shutil\nassert '/own/' in shutil.which('javac') and os.environ['MPLBACKEND'] == 'Agg'\n"
            + RIGHT,
        "own/bin/javac",
        "",
        "home/.asdf/shims/python3",
        "#!/bin/sh\nexec $(cat $HOME/.tool-versions)/python3 \"$@\"",
        "home/.tool-versions",
        "/usr/bin");
    assertFullPoints(
        "export HOME=$PWD/home; chmod +x ~/.asdf/shims/* own/bin/*; PATH=~/.asdf/shims:$PWD/own/bin:$PATH; ");
  }

  /** A Mac's java is a stub that looks for a JDK. Here grade runs on one in the home folder. */
  @Test
  void aJavaThatIsAStub() throws Exception {
    String stub = "#!/bin/sh\nexec \"${JAVA_HOME:?no JDK}/bin/${0##*/}\" \"$@\"";
    write(folder, "class/ada/Solver.java", JAVA, "stubs/java", stub, "stubs/javac", stub);
    assertFullPoints(
        "mkdir home; cp -rL ${JAVA%/bin/java} home/jdk 2>/dev/null; JAVA=$PWD/home/jdk/bin/java; unset JAVA_HOME; chmod +x stubs/*; PATH=$PWD/stubs:$PATH; "
            + AS_ORDINARY_USER);
  }

  @Test
  void aRunGetsACopyOfTheListOfFontsAndMayWriteToVarTmp() throws Exception {
    String list = ".cache/matplotlib/fontlist-v390.json";
    String uses =
        """
        import os
        os.chdir(os.path.expanduser("~"))
        assert open("%s").read() == "fonts" and os.listdir(".cache/matplotlib") == ["fontlist-v390.json"]
        open("%<s", "w")
        open("/var/tmp/log", "x")
        """;
    write(
        folder,
        "class/ada.py",
        uses.formatted(list) + RIGHT,
        "home/" + list,
        "fonts",
        "home/.cache/matplotlib/notes",
        "");
    assertFullPoints(AS_ORDINARY_USER + "export HOME=$PWD/home; ");
    assertThat(folder.resolve("home/" + list)).hasContent("fonts");
  }

  @Test
  @EnabledIfSystemProperty(named = "user.name", matches = "root")
  void aTemporaryFolderThatAllowsNoProgramsIsNamed() throws Exception {
    write(folder, "class/ada.c", C);
    String mounts =
        "cp \"$JAR\" .; chmod -R a+rwX .; solver() { unshare -m sh -c 'mount -t tmpfs -o noexec none tmp && exec runuser -u nobody -- \"$@\"' sh \"$JAVA\" $HEAP -jar solver.jar \"$@\"; }; ";
    for (String option : List.of("", "--no-sandbox")) {
      assertThat(rows(mounts, option).get(0))
          .contains("not-run", "noexec", "-Djava.io.tmpdir")
          .doesNotContain("--share");
    }
  }

  @Test
  void aVirtualEnvironmentThatIsReachedThroughALink() throws Exception {
    write(folder, "class/ada.py", NEEDS_A_MODULE);
    wheel();
    assertFullPoints(
        "mkdir disk; ln -s disk link; /usr/bin/python3 -m venv link/venv; . link/venv/bin/activate; python3"
            + INSTALL
            + "; ");
  }

  @Test
  void aModuleFromPipInstallUser() throws Exception {
    write(folder, "class/ada.py", NEEDS_A_MODULE);
    wheel();
    assertFullPoints(
        "export HOME=$PWD/home PIP_BREAK_SYSTEM_PACKAGES=1; python3" + INSTALL + " --user; ");
    assertThat(folder.resolve("home/.local/lib")).isNotEmptyDirectory();
  }

  /** They are linked to as SDKMAN and Homebrew do it. */
  @Test
  @EnabledIfEnvironmentVariable(named = "NEW_TOOLS_BIN", matches = ".+")
  void aJdkAndACompilerOutsideTheSystemsFolders() throws Exception {
    write(
        folder.resolve("class"),
        "ada/Solver.java",
        JAVA.replace("public static", "public"),
        "bob.cpp",
        "static_assert(__GNUC__ == 15);\n" + CPP);
    assertFullPoints(
        "mkdir sdk; ln -s $NEW_TOOLS_BIN/.. sdk/current; PATH=$PWD/sdk/current/bin:$PATH; ");
  }

  @Test
  void aTemporaryFolderElsewhere() throws Exception {
    write(
        folder.resolve("class"),
        "ada.py",
        "import tempfile; tempfile.TemporaryFile(); open('../log.txt', 'w')\n" + RIGHT,
        "bob.c",
        C);
    assertFullPoints(
        "export TMPDIR=$(mktemp -d -p /var/tmp); trap 'rmdir $TMPDIR' EXIT; HEAP=-Djava.io.tmpdir=$TMPDIR; ");
  }

  @Test
  void anOrdinaryUser() throws Exception {
    write(
        folder.resolve("class"),
        "ada.py",
        "import os; assert not os.path.exists('" + folder + "/class')\n" + RIGHT,
        "bob.c",
        C,
        "cy/Solver.java",
        JAVA);
    assertFullPoints(AS_ORDINARY_USER);
  }

  private void wheel() throws IOException {
    String info = "course_module-1.dist-info/";
    write(
        folder,
        "course_module-1-py3-none-any.whl",
        Zips.zip(
            "course_module.py",
            "",
            info + "METADATA",
            "Metadata-Version: 2.1\nName: course_module\nVersion: 1\n",
            info + "WHEEL",
            "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n",
            info + "RECORD",
            ""));
  }

  private void assertFullPoints(String before) throws Exception {
    assertThat(rows(before, "")).isNotEmpty().allMatch(row -> row.matches(FULL_POINTS));
  }
}
