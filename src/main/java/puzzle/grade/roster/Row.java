package puzzle.grade.roster;

/** A submission of a class, and the name that tells it from another of the same name. */
record Row(Submission submission, String longName) {}
