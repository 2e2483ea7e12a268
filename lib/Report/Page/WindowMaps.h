#pragma once

#include "Report/Page/Pictures.h"
#include "Report/Page/SourceWidgets.h"

namespace guimut {

/// A picture of a window, and the widgets with mutants that it shows.
struct WindowMap {
  struct Region {
    size_t widget;
    Box box;
    /// It has other widgets inside.
    bool isPane;
    /// The name that the program gave this one, if any.
    llvm::StringRef objectName;
  };

  Screenshot shot;
  std::vector<Region> regions;
};

/// All the windows of the tests that have one name. Any widget without a parent is a window.
struct MappedWindow {
  /// Its own name or its class. One of the toolkit's classes comes with the window's title.
  std::string name;
  Paths paths;
  /// More than one where pages or panes take turns, and none if no test shows it.
  std::vector<WindowMap> maps;
};

struct WindowMaps {
  std::vector<MappedWindow> windows;
  /// For each widget, the one window that it counts for, though it may be in several or in none.
  std::vector<std::optional<size_t>> homes;
};

WindowMaps mapWindows(llvm::ArrayRef<SourceWidget> widgets, const Records &records,
                      ScreenshotFolder &screenshots);

} // namespace guimut
