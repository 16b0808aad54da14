// The page's Scala, for 2.13 and 3. `scala queens.scala` prints 92 twice.
// Only one object with a `main` runs on both. Its members are not indented, as the page shows them.

object Queens {

def placeQueens(n: Int, k: Int): Set[List[Int]] = {
    if (k == 0)
        Set(List())
    else
        for {
            placed <- placeQueens(n, k - 1)
            column <- 0 until n
            if isSafe(column, placed)
        } yield column :: placed
}

def backtrack(n: Int, placed: List[Int]): Seq[List[Int]] = {
    if (placed.length == n)
        return Seq(placed)
    var found = Seq[List[Int]]()
    for (column <- 0 until n)
        if (isSafe(column, placed))
            found ++= backtrack(n, column :: placed)
    found
}

def isSafe(column: Int, placed: List[Int]): Boolean = {
    val row = placed.length
    val rows = (0 until row).reverse
    rows.zip(placed).forall { case (r, c) =>
        column != c && (column - c).abs != row - r
    }
}

def main(args: Array[String]): Unit = {
    println(placeQueens(8, 8).size)
    println(backtrack(8, List()).size)
}

}
