package puzzle.grade.files;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** SHA-256 in hexadecimal, to tell whether something has changed. */
public final class Digest {

  private Digest() {}

  public static String of(String text) {
    return of(Contents.of(text));
  }

  public static String of(Contents contents) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      contents.writeTo(
          new DataOutputStream(new DigestOutputStream(OutputStream.nullOutputStream(), digest)));
      return HexFormat.of().formatHex(digest.digest());
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read " + e.getMessage(), e);
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every Java has SHA-256", e);
    }
  }
}
