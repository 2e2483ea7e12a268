#include "Probe/Core/Pixels.h"

#include "Probe/Core/Text.h"
#include "Probe/Environment.h"

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <unistd.h>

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

void keepPicture(const Canvas &canvas, Properties &look,
                 const std::function<bool(const std::string &path)> &savePng) {
  static const std::string &folder = *new std::string(variable(picturesVariable));
  if (folder.empty())
    return;
  const std::string name = hexadecimal(canvas.hash({0, 0, canvas.width, canvas.height})) + ".png";
  const std::string path = folder + '/' + name;
  // Processes share the folder, so none may see half a file.
  const std::string draft = path + '.' + std::to_string(getpid());
  if (access(path.c_str(), F_OK) == 0 ||
      (savePng(draft) && rename(draft.c_str(), path.c_str()) == 0))
    look.text("picture", name);
}

} // namespace guimut::probe
