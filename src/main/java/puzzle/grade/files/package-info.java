/**
 * The names and the contents of files: {@code FileNames}, and a {@code Digest} of any {@code
 * Contents}.
 */
@NullMarked
package puzzle.grade.files;

import org.jspecify.annotations.NullMarked;
