#pragma once

#include "Probe/Core/Snapshot.h"

#include <functional>

namespace guimut::probe {

struct Area {
  int x = 0, y = 0, width = 0, height = 0;
};

/// A window's image with four bytes to a pixel, in memory that the caller owns.
struct Canvas {
  unsigned char *bytes = nullptr;
  int width = 0, height = 0;
  std::ptrdiff_t bytesPerRow = 0;

  /// Larger windows get no pixels: their images would take longer than the tests.
  static bool canHold(int width, int height) {
    return width > 0 && height > 0 && static_cast<long long>(width) * height <= 4096 * 4096;
  }

  uint64_t hash(Area area) const;
  /// Hashing widgets from the topmost down and erasing each leaves a parent only its own pixels,
  /// and shows what covers what.
  void erase(Area area);
};

/// If pictures are wanted, has `savePng` write the window's image unless an equal one is there,
/// and notes the file's name in `look`.
void keepPicture(const Canvas &canvas, Properties &look,
                 const std::function<bool(const std::string &path)> &savePng);

} // namespace guimut::probe
