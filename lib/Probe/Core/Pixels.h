#pragma once

#include "Probe/Core/Snapshot.h"

namespace guimut::probe {

struct Area {
  int x = 0, y = 0, width = 0, height = 0;
};

/// A window's image with a word 0x??RRGGBB to a pixel, in memory that the caller owns.
struct Canvas {
  unsigned char *bytes = nullptr;
  int width = 0, height = 0;
  std::ptrdiff_t bytesPerRow = 0;

  /// Larger windows get no pixels: their images would take longer than the tests.
  static bool canHold(int width, int height) {
    return width > 0 && height > 0 && static_cast<long long>(width) * height <= 4096 * 4096;
  }

  Area whole() const { return {0, 0, width, height}; }
  uint64_t hash(Area area) const;
  /// Hashing widgets from the topmost down and erasing each leaves a parent only its own pixels,
  /// and shows what covers what.
  void erase(Area area);
  /// Paints over a secret, with stripes that no widget would show.
  void cover(Area area);
};

/// If pictures are wanted, saves the window's image unless an equal one is there,
/// and notes the file's name in `pixelProperties`.
void keepPicture(const Canvas &canvas, Properties &pixelProperties);

/// Pictures are wanted, in this folder, while the object exists.
class PictureFolder {
public:
  explicit PictureFolder(std::string folder);
  PictureFolder(const PictureFolder &) = delete;
  ~PictureFolder();

private:
  std::string usual;
};

void deletePicture(const std::string &name);

} // namespace guimut::probe
