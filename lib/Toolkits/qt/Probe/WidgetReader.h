#pragma once

#include "Probe/Core/Recorder.h"
#include "Probe/Core/VirtualTables.h"

#include <QPointer>
#include <QWidget>

QT_BEGIN_NAMESPACE
class QAction;
class QLineEdit;
QT_END_NAMESPACE

namespace guimut::probe {

inline std::string utf8(const QString &text) { return text.isEmpty() ? "" : text.toStdString(); }

/// Whether the code or the virtual table is Qt's, and so not the program's, as libQtNodes is.
inline bool belongsToQt(const void *address) {
  return fileHolding(address).starts_with("libQt" QT_STRINGIFY(QT_VERSION_MAJOR));
}

class QtWidgetReader : public WidgetReader {
public:
  void readPixels(Snapshot &snapshot, ReadLevel level) override;
  bool pixelsAreCurrent() override;
  std::string testFunction() override;

  /// Qt keeps no order of creation, and forgets a widget's class while it is being destroyed.
  struct WidgetInfo {
    unsigned long serial = 0;
    const QMetaObject *type = nullptr;
    /// For a window: it has painted itself since it was shown.
    bool painted = false;
  };
  std::unordered_map<const QWidget *, WidgetInfo> widgetInfo;

  /// Whether the destructor of the widget has begun, as far as can be told.
  bool isBeingDestroyed(QWidget *widget);
  /// Widgets that are being destroyed are left out.
  std::vector<QWidget *> inCreationOrder(std::vector<QWidget *> widgets);
  /// A window that is read although it is being destroyed: this is the last chance.
  QWidget *closingWindow = nullptr;

  /// How many events the program has had.
  unsigned long eventCount = 0;
  /// How many paint events are being delivered.
  int paintDepth = 0;
  /// The last snapshot lacks pixels that the program has yet to paint in these windows.
  std::vector<QPointer<QWidget>> unpaintedWindows;
  /// Whether a window whose pixels were awaited is now up to date.
  bool hasFinishedPainting() const;
  /// Set while the probe renders a window, when the paint events are its own.
  const ReadLevel *renderingLevel = nullptr;

private:
  Snapshot readAll(ReadLevel level) override;
  void findPasswords();
  void readTree(Snapshot &snapshot, Siblings &siblings, QWidget *widget, const QWidget *focus,
                ReadLevel level);

  unsigned long eventsAtLastPixels = 0;
  /// The windows that were last rendered, and how many events were posted to each.
  std::vector<std::pair<QPointer<QWidget>, int>> renderedWindows;
};

/// Whether the widget is part of traces: no scaffolding of a mutant, and no tool tip.
bool isRecorded(const QWidget *widget);

/// The widget that has the window's focus, or will get it when the window becomes active. That
/// moment depends on the window manager, so it must not show in traces.
const QWidget *focusOf(const QWidget *window);

/// The signal spy numbers signals among signals, not among all methods.
int signalNumber(const QMetaObject &type, const char *signature);

/// Lets guimut drive the program, if it is waiting to.
void startRemoteControl(QtWidgetReader &reader, Recorder &recorder);

void readWidgetProperties(QWidget *widget, ReadLevel level, Properties &properties);
void readActionProperties(const QAction *action, Properties &properties);
std::string describeFont(const QFont &font);

/// Learns a password between steps, for the program may show, move or clear it before the next.
void noteIfPassword(const QLineEdit *edit);
bool isPasswordField(const QWidget *widget);

/// Whether the widget shows an item model whose code is the program's.
bool showsOwnModel(const QWidget *widget);

/// Whether the widget's properties leave out what it shows: a drawing, a picture or styled text.
bool showsDrawing(QWidget *widget);

/// Delivers a paint event of the probe's own rendering, past the program's filters and handlers.
void paintForProbe(QWidget *widget, QPaintEvent *event, ReadLevel level);

} // namespace guimut::probe
