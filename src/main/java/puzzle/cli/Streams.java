package puzzle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import picocli.CommandLine.Help.Ansi;
import puzzle.input.UserText;

/** The program's three streams. Results go to standard output, all else to standard error. */
public final class Streams {
  /** What the streams are attached to. */
  public interface Terminal {
    /** Whether a person is at both standard input and standard output. */
    boolean isInteractive();

    default boolean allowsColor() {
      return true;
    }
  }

  private final InputStream in;
  private final OutputStream out;
  private final PrintStream err;
  private final Terminal terminal;
  private final boolean hints;

  Streams(InputStream in, OutputStream out, PrintStream err, Terminal terminal) {
    this(in, new BufferedOutputStream(out, 1 << 16), err, terminal, true);
  }

  private Streams(
      InputStream in, OutputStream out, PrintStream err, Terminal terminal, boolean hints) {
    this.in = in;
    this.out = out;
    this.err = err;
    this.terminal = terminal;
    this.hints = hints;
  }

  /** The process's own streams. {@code System.out} is passed by, since it hides failed writes. */
  static Streams standard() {
    return new Streams(
        System.in, new FileOutputStream(FileDescriptor.out), System.err, new SystemTerminal());
  }

  Streams withHints(boolean wanted) {
    return new Streams(in, out, err, terminal, wanted);
  }

  public InputStream in() {
    return in;
  }

  public Terminal terminal() {
    return terminal;
  }

  public void print(String text) {
    try {
      out.write(text.getBytes(UTF_8));
    } catch (IOException e) {
      throw new WriteFailure(e);
    }
  }

  public void flush() {
    try {
      out.flush();
    } catch (IOException e) {
      throw new WriteFailure(e);
    }
  }

  /** A line of advice or progress, unless {@code --quiet} was given. */
  public void hint(String line) {
    prompt(line + "\n");
  }

  void prompt(String text) {
    if (hints) {
      err.print(text);
      err.flush();
    }
  }

  /**
   * A line on something of the user's that was skipped, left out or changed. Even {@code --quiet}
   * lets it through.
   */
  public void warn(String message) {
    withHints(true).hint("warning: " + UserText.printable(message));
  }

  /** The one line that explains exit code 2 or 3. */
  public void error(String message) {
    err.print("error: " + UserText.printable(message) + "\n");
    err.flush();
  }

  private static final class SystemTerminal implements Terminal {
    @Override
    @SuppressWarnings("SystemConsoleNull") // it is null on Java 17
    public boolean isInteractive() {
      Console console = System.console();
      try {
        // Java 22 to 24 have a console even when redirected, and a method that tells.
        return console != null && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
      } catch (ReflectiveOperationException e) {
        return true;
      }
    }

    /** picocli knows {@code NO_COLOR}, and which Windows consoles would print the codes raw. */
    @Override
    public boolean allowsColor() {
      return Ansi.AUTO.enabled() && !"dumb".equals(System.getenv("TERM"));
    }
  }
}
