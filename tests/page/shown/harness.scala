// What the page's Scala needs around it to run, with a line printed for each call, test and return.

object Harness {
  /** A program's functions have been renamed `shown_…`, and these take their calls. */
  trait Watched {
    def shown_placeQueens(n: Int, k: Int): Set[List[Int]]
    def shown_backtrack(n: Int, placed: List[Int]): Seq[List[Int]]
    def shown_isSafe(column: Int, placed: List[Int]): Boolean

    val lines = scala.collection.mutable.Buffer[String]()

    def list(placed: List[Int]): String = placed.reverse.mkString("[", ",", "]")

    def placeQueens(n: Int, k: Int): Set[List[Int]] = {
      lines += s"call $k"
      val level = shown_placeQueens(n, k)
      lines += s"return ${level.size}"
      level
    }

    def backtrack(n: Int, placed: List[Int]): Seq[List[Int]] = {
      lines += s"call ${list(placed)}"
      val found = shown_backtrack(n, placed)
      lines += s"return ${found.size}"
      found
    }

    def isSafe(column: Int, placed: List[Int]): Boolean = {
      val safe = shown_isSafe(column, placed)
      lines += s"test ${list(placed)} $column $safe"
      safe
    }
  }

  /** Prints the run's lines, then how it ended. */
  def run(program: Watched, solver: String, n: Int): Unit = {
    val ending =
      try {
        if (solver == "sets") program.placeQueens(n, n) else program.backtrack(n, List())
        ""
      } catch { case error: StackOverflowError => error.toString }
    println(program.lines.mkString("", "\n", s"\nends: $ending"))
  }

  // The programs, and a main that runs them, go here.
}
