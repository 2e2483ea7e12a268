#pragma once

#include "Probe/Core/Masks.h"
#include "Probe/Core/Snapshot.h"

namespace guimut::probe {

/// How much of the program's own code a snapshot may run.
enum class ReadLevel {
  /// None, for the program may be in the middle of a constructor or a destructor.
  Toolkit,
  /// Its item models, which are read as a view would read them.
  Models,
  /// Its models and its painting: guimut drives the program, so there is no test to disturb.
  Painting,
};

/// Reads the widgets of one toolkit into snapshots.
class WidgetReader {
public:
  virtual ~WidgetReader() = default;
  Snapshot readWidgets(ReadLevel level) {
    Snapshot snapshot = readAll(level);
    Masks::ofProcess().endReading();
    return snapshot;
  }
  /// Fills in the `pixelProperties` of those widgets whose pixels can be trusted now.
  virtual void readPixels(Snapshot &snapshot, ReadLevel level) = 0;
  /// Whether the program has had no event, and asked for no painting, since pixels were last read.
  virtual bool pixelsAreCurrent() { return false; }
  virtual std::string testFunction() { return {}; }

private:
  /// Notes the password fields first, since any other widget may hold a copy of their text.
  virtual Snapshot readAll(ReadLevel level) = 0;
};

} // namespace guimut::probe
