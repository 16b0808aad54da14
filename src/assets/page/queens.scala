// The page's Scala. `scala queens.scala` prints 92 twice.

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
        Seq(placed)
    else
        for {
            column <- 0 until n
            if isSafe(column, placed)
            found <- backtrack(n, column :: placed)
        } yield found
}

def isSafe(column: Int, placed: List[Int]): Boolean = {
    val row = placed.length
    val rows = (0 until row).reverse
    rows.zip(placed).forall { case (r, c) =>
        column != c && (column - c).abs != row - r
    }
}

println(placeQueens(8, 8).size)
println(backtrack(8, List()).size)
