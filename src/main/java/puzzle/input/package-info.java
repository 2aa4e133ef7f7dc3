/**
 * Text to boards. A board proves itself, since it holds each tile once. So {@code Line} gives each
 * line one meaning, and {@code Parsed} answers one question: are these lines a board? {@code
 * BoardText} asks that for one puzzle, {@code BoardReader} for a typist, and {@code Run} for a
 * batch. {@code Diagnosis} says why not. A file of plain numbers meets no lambda and no regular
 * expression on its way, since the first use of each slows start-up.
 */
@NullMarked
package puzzle.input;

import org.jspecify.annotations.NullMarked;
