/**
 * The game in the terminal: commands in as lines, text out through a {@link puzzle.play.Screen}.
 */
@NullMarked
package puzzle.play;

import org.jspecify.annotations.NullMarked;
