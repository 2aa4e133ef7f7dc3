/** The commands {@code check} and {@code grade}, with their options and their help. */
@NullMarked
package puzzle.grade.cli;

import org.jspecify.annotations.NullMarked;
