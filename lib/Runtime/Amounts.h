// How far the effects go, alike for all toolkits.
#ifndef GUIMUT_RUNTIME_AMOUNTS_H
#define GUIMUT_RUNTIME_AMOUNTS_H

namespace guimut {

/// What a window's sides are multiplied by.
constexpr double expansion = 1.25;
constexpr double reduction = 0.8;
/// What is left of a widget's side that is shrunk.
constexpr double shrinkage = 0.6;

/// The top of a range once it has been opened, which is never below the one that it had. It is no
/// higher than it need be, as a spin box is as wide as its longest number.
inline double openedTop(double top) {
  const double usual = 999999, highest = 2147483647;
  return top < usual ? usual : top * 10 < highest ? top * 10 : top < highest ? highest : top;
}
inline double openedBottom(double bottom) { return -openedTop(-bottom); }

enum class Likeness { Identical, Similar };

/// The nearest start of a span at which half of the shorter of two spans lies in the other.
inline int startOfOverlap(int start, int length, int otherStart, int otherLength) {
  const int shared = ((length < otherLength ? length : otherLength) + 1) / 2;
  const int first = otherStart + shared - length, last = otherStart + otherLength - shared;
  return start < first ? first : start > last ? last : start;
}

} // namespace guimut

#endif
