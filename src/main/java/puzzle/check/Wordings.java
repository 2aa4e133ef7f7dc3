package puzzle.check;

/** How programs say that a search ended, as phrases to look for in a {@link Sentence}. */
final class Wordings {
  private static final String TARGET = "(?:goal|path|solution)s?(?: (?:state|path|node|board))?";
  private static final String NOT = "(?:\\bnot|n't|cannot|\\bnever)";
  private static final String IS_FALSE = " ?[:=?] ?(?:false|no)\\b(?! [a-z])";
  private static final String RIVAL = "(?:shorter|better|cheaper|other|more|further) ";

  /** The goal was not found, or cannot be. */
  static final Phrase NOT_FOUND =
      new Phrase(
          "goal|path|sol",
          TARGET
              + " (?:to the goal )?(?:is|was|were|has|could|can|ca|does|did)? ?"
              + NOT
              + " (?:be |been )?(?:found|reached|reachable|exist|possible)",
          TARGET + " (?:is |was )?unreachable",
          "\\bno (?!"
              + RIVAL
              + ")(?:\\w++ )?(?:path|solution)s?\\b(?! file| (?:is )?(?:needed|required|necessary))",
          "\\bno " + TARGET + " (?:\\w++ )?(?:found|reached)",
          "(?:"
              + NOT
              + "(?: able to)?|unable to|\\bfail\\w*+ to|\\bwithout) (?:find|found|reach)(?:ing)? (?:(?!"
              + RIVAL
              + ")\\w++ ){0,2}"
              + TARGET,
          "\\bunsolvable|\\binsol[uv]a?ble|" + NOT + " solvable|" + NOT + " be solved",
          "impossible to solve|\\bsolvable" + IS_FALSE);

  private static final String LIMIT =
      "(?:(?:max(?:imum)?\\.? ?(?:search |allowed )?(?:depth|moves|number of moves)|depth|move)"
          + "(?:[ -]?(?:limit|bound|cutoff))?|cut-?off(?: depth)?|limit)";

  private static final String FIGURE = "(?:(?: of| ?[:=])? ?\\(?\\d{1,9}(?: moves)?\\)?)?";

  /** Rules out a statistic, such as {@code max depth reached: 7}. */
  private static final String AS_EVENT =
      "\\b(?! ?(?:[:=?]|is|was|of)? ?(?:\\d|true|yes|false|no\\b))";

  /** The search ran into its depth limit. Merely to reach a depth is no such thing. */
  static final Phrase LIMIT_MET =
      new Phrase(
          "depth|limit|cut|max|deep",
          "\\b(?!(?:depth|move)"
              + FIGURE
              + " (?:[a-z]++ ){0,2}(?:reached|hit))"
              + LIMIT
              + FIGURE
              + " (?:is |was |has been )?(?:exceeded\\b|(?:reached|hit|exhausted|occurred)"
              + AS_EVENT
              + ")",
          "\\b(?:(?:reached|hit) (?:the |a )?(?!(?:depth|move)\\b(?![ -]?(?:limit|bound|cutoff)))"
              + "|exceed(?:ed|s) (?:the |a )?)"
              + LIMIT
              + "\\b",
          "\\btoo deep\\b");

  /** Words that add nothing to a failure. Any other might name another cause. */
  private static final String FILLER =
      "(?:the|search|solver|algorithm|program|puzzle|result|status|outcome|output|sorry|i|has|ended"
          + "|returned|in|with|at|after|before|or|within|of|to solve|to search|max|maximum|depth|limit"
          + "|moves|bfs|dfs|dls|ids|iddfs|a|astar\\d?|\\d{1,3})\\b\\W{0,9}+";

  private static final String SURRENDER = "(?:fail(?:ed|ure)?|(?:giving|gave|give) up)\\b";

  /** A sentence that says no more than that the search failed. */
  static final Phrase BARE_FAILURE =
      new Phrase(
          "fail| up|cutoff|false",
          "^\\W{0,40}+(?:"
              + FILLER
              + "){0,6}+"
              + SURRENDER
              + "(?! ?[:=] ?\\d)(?:[.!]|\\W{0,40}+(?:"
              + FILLER
              + "){0,6}+$)",
          "^\\W{0,40}+(?:" + FILLER + "){0,6}+cutoff[.!]?$",
          "^(?:solved|success|(?:" + TARGET + " )?found) ?[:=] ?false$");

  /** The search is over, and not only an iteration of it. */
  static final Phrase GIVING_UP =
      new Phrase(
          "fail| up|stop|abort|terminat|exit|quit",
          "^\\W{0,40}+(?:(?:search|result|status)\\W{1,3})?" + SURRENDER + "(?! (?:at|with))",
          "\\b(?:(?:giving|gave) up|stopp(?:ing|ed)|abort|terminat|exiting|quitting)");

  /** The search is not over. */
  static final Phrase GOING_ON =
      new Phrase(
          "ing|next",
          "(?<!\\b(?:try|consider|after|by|without|iterative|not)[ -])"
              + "\\b(?:(?:re)?trying|increasing|incrementing|raising|deepening|continuing|restarting"
              + "|going deeper|backtracking|pruning|skipping|next (?:depth|iteration|limit))\\b",
          "^searching\\b(?!.{0,200}(?:fail| up\\b|reached|exceeded))");

  /** The words of a failure, used as the label of a figure or to compare lengths. */
  static final Phrase HEDGE =
      new Phrase(":|=|than", "^[^.,;!]{0,80}?[a-z)] ?[:=] ?\\d++$", "\\b(?:fewer|less) than\\b");

  static final Phrase DEPTH =
      new Phrase(
          "depth|limit|level|iteration|cutoff|bound|move",
          "(?:depth|limit|level|iteration|cutoff|bound)(?: of| reached at)?\\W{0,3}+(\\d{1,9})\\b",
          "\\b(\\d{1,9}) moves?\\b");

  /** A question, a condition or a denial reports nothing. */
  static final Phrase NO_CLAIM =
      new Phrase(
          "if|whether|checking|no|n't|false",
          "\\b(?:if|whether|checking)\\b",
          NOT + " (?:unsolvable|already)",
          NOT + " (?:yet )?(?:hit|reach(?:ed)?|exceed(?:ed)?) (?:the )?" + LIMIT,
          "(?:unsolvable|no solution|not found|exceeded|already \\w++)" + IS_FALSE);

  static final Phrase ALREADY_SOLVED =
      new Phrase(
          "already|is the goal|is goal|no ",
          "\\balready (?:been )?(?:solved|(?:in |at )?(?:the |a |its )?(?:goal|solved))\\b(?!\\?)",
          "\\bsolved already\\b(?!\\?)",
          "\\b(?:start|initial|input)(?: \\w++)? is (?:the )?goal\\b(?! ?[:=?])",
          "\\bno moves? (?:is |are )?(?:needed|required|necessary)");

  private static final String DIRECTION = "(?:up|down|left|right|[udlr]{1,99}+)\\b";

  /** The goal was found, as a list of directions also says. */
  static final Phrase SUCCESS =
      new Phrase(
          "found|reached|success|solved|path|solution|moves|actions|up|down|left|right|u |d |l |r ",
          "(?:(?<!\\bno )\\b"
              + TARGET
              + " (?:was |is |has been )?(?:found|reached)|\\bsuccess(?:ful(?:ly)?)?\\b)(?!"
              + IS_FALSE
              + ")",
          "\\bfound (?:a |the )?" + TARGET,
          "\\bsolved in\\b|^solved!",
          "^(?:(?:path|solution|moves|actions)\\W{1,4}+"
              + DIRECTION
              + "|\\W{0,3}+(?:"
              + DIRECTION
              + "\\W{0,4}+){2})");

  /** A cause of failure other than the depth limit. */
  static final Phrase TROUBLE =
      new Phrase(
          "memory|time|limit|invalid|unknown|usage|open|read|pars|recursion|overflow|implemented|input",
          "out of (?:memory|time)|\\btimed out|\\btimeout\\b(?! ?[:=])|recursion|overflow",
          "\\b(?:time|memory|nodes?|states?|queue|size|iterations?|expansions?) limit(?! ?[:=])",
          "\\b(?:invalid|unknown|bad|wrong) (?:input|board|algorithm|argument|puzzle|state|file)",
          "^usage\\b|not implemented|(?:" + NOT + "|\\bto|\\berror) (?:open|read|pars)");

  private Wordings() {}
}
