#include "Probe/Core/Pixels.h"

#include "Probe/Core/Text.h"
#include "Protocol/Probe.h"
#include "Protocol/Properties.h"

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <png.h>
#include <span>
#include <unistd.h>
#include <utility>

namespace guimut::probe {

template <class Visit> static void forEachRow(const Canvas &canvas, Area area, Visit visit) {
  const int left = std::max(area.x, 0), right = std::min(area.x + area.width, canvas.width);
  const int bottom = std::min(area.y + area.height, canvas.height);
  for (int y = std::max(area.y, 0); y < bottom && left < right; ++y)
    visit(reinterpret_cast<char *>(canvas.bytes) + y * canvas.bytesPerRow + 4 * left,
          4 * static_cast<size_t>(right - left));
}

uint64_t Canvas::hash(Area area) const {
  uint64_t hash = 0;
  forEachRow(*this, area, [&](char *row, size_t size) { hash = hashBytes({row, size}, hash); });
  return hash;
}

void Canvas::erase(Area area) {
  forEachRow(*this, area, [](char *row, size_t size) { memset(row, 0, size); });
}

void Canvas::cover(Area area) {
  size_t y = 0;
  forEachRow(*this, area, [&y](char *row, size_t size) {
    size_t diagonal = y++;
    for (uint32_t &pixel : std::span(reinterpret_cast<uint32_t *>(row), size / 4))
      pixel = diagonal++ % 12 < 6 ? 0xffb0b0b0 : 0xffc8c8c8;
  });
}

/// The toolkits' own writers try five filters on each row. That takes three times as long, and
/// makes pictures of widgets no smaller.
static bool savePng(const Canvas &canvas, const std::string &path) {
  std::vector<png_color> colours(static_cast<size_t>(canvas.width) * canvas.height);
  png_color *next = colours.data();
  forEachRow(canvas, canvas.whole(), [&next](char *row, size_t size) {
    for (const uint32_t pixel : std::span(reinterpret_cast<uint32_t *>(row), size / 4))
      *next++ = {static_cast<png_byte>(pixel >> 16), static_cast<png_byte>(pixel >> 8),
                 static_cast<png_byte>(pixel)};
  });
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = canvas.width;
  image.height = canvas.height;
  image.format = PNG_FORMAT_RGB;
  image.flags = PNG_IMAGE_FLAG_FAST;
  return png_image_write_to_file(&image, path.c_str(), 0, colours.data(), 0, nullptr) != 0;
}

static std::string &pictureFolder() {
  static std::string &folder = *new std::string(variable(picturesVariable));
  return folder;
}

PictureFolder::PictureFolder(std::string folder)
    : usual(std::exchange(pictureFolder(), std::move(folder))) {}

PictureFolder::~PictureFolder() { pictureFolder() = usual; }

void deletePicture(const std::string &name) { unlink((pictureFolder() + '/' + name).c_str()); }

void keepPicture(const Canvas &canvas, Properties &pixelProperties) {
  const std::string &folder = pictureFolder();
  if (folder.empty())
    return;
  const std::string name = hexadecimal(canvas.hash(canvas.whole())) + ".png";
  const std::string path = folder + '/' + name;
  // Processes share the folder, so none may see half a file.
  const std::string draft = path + '.' + std::to_string(getpid());
  static const std::string &known = *new std::string(variable(knownPicturesVariable));
  if (access(path.c_str(), F_OK) == 0 ||
      (!known.empty() && access((known + '/' + name).c_str(), F_OK) == 0) ||
      (savePng(canvas, draft) && rename(draft.c_str(), path.c_str()) == 0))
    pixelProperties.word(property::picture, name);
}

} // namespace guimut::probe
