#pragma once

#include "Model/Mismatch.h"
#include "Report/GuiState.h"
#include "Report/Records.h"

#include <mutex>

namespace guimut {

/// A window's picture at one step.
struct Screenshot {
  GuiState gui;
  const TraceWidget *window;
  /// The file in the campaign's folder of pictures. Equal pictures have one name.
  std::string picture;
  int width = 0, height = 0;

  /// Where a widget is in the picture, unless it is hidden or wholly cut off.
  std::optional<Box> placeOf(const TraceWidget &widget) const;
};

/// The pictures that a campaign kept. Safe to share between threads.
class ScreenshotFolder {
public:
  explicit ScreenshotFolder(fs::path folder) : folder(std::move(folder)) {}

  /// Nothing if the window had no picture taken at that step, or it was not kept.
  std::optional<Screenshot> find(const GuiState &gui, const TraceWidget &window);

  /// The mismatch's window on the original and on the mutant, at the same step if there is one
  /// where both have a picture. Either may be missing.
  std::pair<std::optional<Screenshot>, std::optional<Screenshot>>
  findPair(const Mismatch &mismatch, const Trace &original, const Trace &mutant);

private:
  std::optional<Screenshot> findNearest(GuiState gui, llvm::StringRef window);

  const fs::path folder;
  std::mutex mutex;
  /// Zero for a file that is missing or no PNG.
  llvm::StringMap<std::pair<int, int>> sizes;
};

} // namespace guimut
