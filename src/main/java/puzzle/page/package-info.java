/**
 * The {@code html} format. Java records the search and hands it to the page as JSON; the page's own
 * files, which are resources of this package, only draw it.
 */
@NullMarked
package puzzle.page;

import org.jspecify.annotations.NullMarked;
