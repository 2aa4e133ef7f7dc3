/**
 * Text to boards, as a pipeline:
 *
 * <ol>
 *   <li>{@link puzzle.input.LineReader} turns bytes into lines.
 *   <li>{@code Line} drops what stands around a board: comments, rules, labels, prefixes, a
 *       wrapper. {@code Label} reads the labels, and {@code Title} tells a title from a board.
 *   <li>{@code Token} cuts lines into symbols and separators.
 *   <li>{@code Rows} groups the symbols into rows of cells.
 *   <li>{@code Cells} settles empty cells and rows without separators.
 *   <li>{@code Layout} holds the result, and has {@code ShapeFinder} and {@code Tiles} check it.
 * </ol>
 *
 * <p>{@link puzzle.input.BoardReader} and {@link puzzle.input.BatchReader} gather each board's
 * lines in a {@code Draft}, which knows where a board ends. {@code TwoBoards} parts a start from
 * its goal, and {@code Diagnosis} names the layouts that are not read. The steps use no lambdas or
 * regular expressions: every run passes through them, and the first use of either slows start-up.
 */
@NullMarked
package puzzle.input;

import org.jspecify.annotations.NullMarked;
