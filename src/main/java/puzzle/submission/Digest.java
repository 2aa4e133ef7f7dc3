package puzzle.submission;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.UUID;

/** SHA-256 in hexadecimal, to tell whether something has changed. */
public final class Digest {
  /** Something that can write its bytes. */
  public interface Contents {
    void writeTo(DataOutputStream out) throws IOException;
  }

  private Digest() {}

  /** What cannot be read gets a digest that nothing else has. */
  public static String of(Contents contents) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      contents.writeTo(
          new DataOutputStream(new DigestOutputStream(OutputStream.nullOutputStream(), digest)));
      return HexFormat.of().formatHex(digest.digest());
    } catch (IOException | NoSuchAlgorithmException e) {
      return UUID.randomUUID().toString();
    }
  }
}
