package puzzle.grade.roster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.testing.Zips.write;
import static puzzle.testing.Zips.zip;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import puzzle.grade.language.Languages;
import puzzle.testing.Effort;

/** Random downloads, from so few names that they often clash. Each file holds its own path. */
class NobodyLostTest {
  @TempDir Path folder;
  private final Random random = new Random(1);

  @Test
  void everyFileIsInExactlyOneRowOrNamedAsPassedOver() throws IOException {
    for (int round = 0; round < Effort.either(50, 300); round++) {
      Set<String> paths = download();
      String[] files = paths.stream().flatMap(path -> Stream.of(path, path)).toArray(String[]::new);
      assertNobodyLost(write(folder.resolve("class" + round), files), paths);
      assertNobodyLost(write(folder, "class.zip", zip(files)).resolve("class.zip"), paths);
    }
  }

  private Set<String> download() {
    Set<String> paths = new TreeSet<>(Set.of("zed.py"));
    int usualKind = random.nextInt(6);
    for (int count = random.nextInt(12); count > 0; count--) {
      int user = random.nextInt(3);
      String name = List.of("ada", "bob", "a_b").get(random.nextInt(8) == 0 ? 0 : user);
      String file = any("hw", "hw-1", "hw-2", "in_1_2") + any(".py", ".zip", ".txt", ".rar");
      String ids = any("_", "_LATE_") + user + "_" + random.nextInt(60) + "_";
      String attempt = "HW_" + name + "_attempt_2026-02-0" + any("1", "2") + "-08-00-00";
      paths.add(
          switch (random.nextInt(4) == 0 ? random.nextInt(6) : usualKind) {
            case 0 -> name + ids + file;
            case 1 -> any("anon_", "LATE_anon_") + user + "_" + random.nextInt(60) + "_" + file;
            case 2 -> name + "_" + user + any("_link.html", "_text.html");
            case 3 -> attempt + any(".txt", "_" + file, "_" + file);
            case 4 -> any(name, name + "+", ".hidden") + any("/", "/src/") + file;
            default -> any(name, ".hidden") + any(".py", ".zip", ".pdf", ".ipynb");
          });
    }
    return paths;
  }

  private String any(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static void assertNobodyLost(Path place, Set<String> paths) throws IOException {
    try (Roster roster = Roster.of(place, file -> false, Languages::isSource)) {
      List<String> placed = new ArrayList<>();
      for (Submission row : roster.submissions()) {
        placed.addAll(contentsOnceUnpacked(row));
      }
      for (String name : roster.passedOver()) {
        paths.stream().filter(path -> (path + "/").startsWith(name + "/")).forEach(placed::add);
      }
      assertThat(placed).containsExactlyInAnyOrderElementsOf(paths);
      assertThat(roster.submissions()).map(Submission::name).doesNotHaveDuplicates();
    }
  }

  /** A file that shares its name with a later one is lost. */
  private static Set<String> contentsOnceUnpacked(Submission row) throws IOException {
    Map<String, String> contents = new HashMap<>();
    for (SubmittedFile file : row.files()) {
      if (!file.path().isEmpty() && !file.path().endsWith("/")) {
        try (InputStream in = file.content().open()) {
          contents.put(file.path(), new String(in.readAllBytes(), UTF_8));
        }
      }
    }
    return new HashSet<>(contents.values());
  }
}
