#include "Analysis/Pair/Alignment.h"

#include <algorithm>
#include <cstdint>
#include <tuple>

namespace guimut {

void alignSequences(Range left, Range right, unsigned gap,
                    llvm::function_ref<unsigned(unsigned, unsigned)> cost,
                    std::vector<unsigned> &partners) {
  constexpr int64_t slack = 48;
  constexpr int64_t mostCells = 1 << 24;
  const int64_t rows = left.size();
  const int64_t columns = right.size();
  if (rows == 0 || columns == 0)
    return;
  const int64_t before = std::max<int64_t>(0, rows - columns) + slack;
  const int64_t after = std::max<int64_t>(0, columns - rows) + slack;
  const int64_t width = std::min(before + after, columns) + 1;
  if (rows * width > mostCells && rows > 1) {
    // Sequences this long and this unlike differ whatever is paired, so halves will do.
    const unsigned leftMiddle = left.begin + rows / 2;
    const unsigned rightMiddle = right.begin + columns / 2;
    alignSequences({left.begin, leftMiddle}, {right.begin, rightMiddle}, gap, cost, partners);
    alignSequences({leftMiddle, left.end}, {rightMiddle, right.end}, gap, cost, partners);
    return;
  }

  enum Move : char { Pair, SkipLeft, SkipRight };
  constexpr int64_t unreachable = INT64_MAX / 2;
  auto firstColumn = [&](int64_t row) { return std::max<int64_t>(0, row - before); };
  std::vector<Move> moves((rows + 1) * width, SkipRight);
  std::vector<int64_t> above(columns + 1, unreachable);
  std::vector<int64_t> here(columns + 1, unreachable);
  for (int64_t column = 0; column <= std::min(columns, after); ++column)
    above[column] = column * gap;
  for (int64_t row = 1; row <= rows; ++row, above.swap(here)) {
    const int64_t first = firstColumn(row);
    for (int64_t column = first; column <= std::min(columns, row + after); ++column) {
      Move move = SkipLeft;
      int64_t least = above[column] + gap;
      auto consider = [&](Move other, int64_t total) {
        if (total < least)
          std::tie(move, least) = std::pair(other, total);
      };
      if (column > first)
        consider(SkipRight, here[column - 1] + gap);
      if (column > 0)
        consider(Pair, above[column - 1] + cost(left.begin + row - 1, right.begin + column - 1));
      here[column] = least;
      moves[row * width + column - first] = move;
    }
  }

  for (int64_t row = rows, column = columns; row > 0 && column > 0;) {
    const Move move = moves[row * width + column - firstColumn(row)];
    row -= move != SkipRight;
    column -= move != SkipLeft;
    if (move == Pair)
      partners[left.begin + row] = right.begin + column;
  }
}

} // namespace guimut
