// Qt's own widgets are rendered into an image, which gives the same pixels whether or not the test
// has let the event loop paint. The program's painting is never run for the probe, since a test
// could notice; those widgets are read from the backing store while it is up to date.
#include "Probe/Core/Pixels.h"
#include "Probe/Core/Masks.h"
#include "Probe/Core/Text.h"
#include "Probe/Core/VirtualTables.h"
#include "Protocol/Properties.h"
#include "Toolkits/qt/Probe/Extension.h"
#include "Toolkits/qt/Probe/Symbols.h"
#include "Toolkits/qt/Probe/WidgetReader.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QBackingStore>
#include <QLabel>
#include <QLineEdit>
#include <QPaintEvent>
#include <QPainter>
#include <QProgressBar>

#include <dlfcn.h>

namespace guimut::probe {
namespace {

struct ExposedWidget : QWidget {
  using QWidget::d_ptr;
  using QWidget::paintEvent;
};

struct ExposedFrame : QFrame {
  void paintFrame(QPaintEvent *event) { QFrame::paintEvent(event); }
};

/// Sets one of QApplication's private pointers to null for a while.
class NulledPointer {
public:
  explicit NulledPointer(QWidget **pointer)
      : pointer(pointer), value(pointer ? std::exchange(*pointer, nullptr) : nullptr) {}
  NulledPointer(const NulledPointer &) = delete;
  ~NulledPointer() {
    if (pointer)
      *pointer = value;
  }

private:
  QWidget **pointer;
  QWidget *value;
};

/// QWidget::render would deliver the move and resize events that are pending for hidden widgets.
class PendingEventsHidden {
public:
  explicit PendingEventsHidden(const std::vector<QWidget *> &widgets) {
    for (QWidget *widget : widgets)
      for (const auto attribute : {Qt::WA_PendingMoveEvent, Qt::WA_PendingResizeEvent})
        if (widget->testAttribute(attribute)) {
          widget->setAttribute(attribute, false);
          pending.emplace_back(widget, attribute);
        }
  }
  PendingEventsHidden(const PendingEventsHidden &) = delete;
  ~PendingEventsHidden() {
    for (const auto &[widget, attribute] : pending)
      widget->setAttribute(attribute);
  }

private:
  std::vector<std::pair<QWidget *, Qt::WidgetAttribute>> pending;
};

/// The reading of one window's pixels.
struct WindowReading {
  std::unordered_map<const void *, Widget *> &entries;
  ReadLevel level;
  const QWidget *focus;
  Canvas rendered;
  /// What the program last painted, if that is up to date.
  QImage painted = {};
  bool missesPainting = false;

  void hashTree(QWidget *widget, QPoint origin, QRect clip);
};

} // namespace

/// A scroll area's paintEvent paints its viewport.
static QWidget *painterOf(QWidget *widget) {
  auto *area = qobject_cast<QAbstractScrollArea *>(widget->parentWidget());
  return area && area->viewport() == widget ? area : widget;
}

static bool paintsWithProgramCode(QWidget *widget, ReadLevel level) {
  if (level == ReadLevel::Painting || qobject_cast<QAbstractScrollArea *>(widget))
    return false;
  QWidget *painter = painterOf(widget);
  const auto *view = qobject_cast<QAbstractItemView *>(painter);
  return !belongsToQt(virtualEntry(painter, &ExposedWidget::paintEvent)) ||
         (painter != widget && painter->inherits("QGraphicsView")) ||
         (view && view->itemDelegate() && !belongsToQt(virtualTable(view->itemDelegate()))) ||
         (level == ReadLevel::Toolkit && showsOwnModel(painter));
}

bool showsDrawing(QWidget *widget) {
  const QWidget *painter = painterOf(widget);
  if (qobject_cast<QAbstractScrollArea *>(widget) ||
      qobject_cast<const QAbstractButton *>(widget) ||
      qobject_cast<const QAbstractItemView *>(painter))
    return false;
  const auto *label = qobject_cast<QLabel *>(widget);
  return (label && label->text().isEmpty()) ||
         (painter != widget && painter->inherits("QTextEdit")) ||
         paintsWithProgramCode(widget, ReadLevel::Models);
}

void paintForProbe(QWidget *widget, QPaintEvent *event, ReadLevel level) {
  if (auto *area = qobject_cast<QAbstractScrollArea *>(widget))
    static_cast<ExposedFrame *>(static_cast<QFrame *>(area))->paintFrame(event);
  else if (!paintsWithProgramCode(widget, level))
    (painterOf(widget)->*&ExposedWidget::paintEvent)(event);
}

/// Whether the widget's pixels depend on the moment: a text cursor, the pointer, a busy bar.
static bool dependsOnTiming(QWidget *widget, const QWidget *focus) {
  if (widget->underMouse() && widget->testAttribute(Qt::WA_Hover))
    return true;
  if (const auto *bar = qobject_cast<QProgressBar *>(widget))
    return bar->minimum() == bar->maximum();
  if (!focus || (widget != focus && widget->parentWidget() != focus))
    return false;
  return qobject_cast<QLineEdit *>(widget) || painterOf(widget) != widget;
}

static Canvas canvasOf(QImage &image) {
  return {image.bits(), image.width(), image.height(), image.bytesPerLine()};
}

void WindowReading::hashTree(QWidget *widget, QPoint origin, QRect clip) {
  clip &= QRect(origin, widget->size());
  const QObjectList &children = widget->children();
  for (auto next = children.rbegin(); next != children.rend(); ++next)
    if (entries.contains(*next))
      if (auto *child = static_cast<QWidget *>(*next); !child->isWindow() && child->isVisible())
        hashTree(child, origin + child->pos(), clip);

  const Area area{clip.x(), clip.y(), clip.width(), clip.height()};
  Properties &pixelProperties = entries.at(widget)->pixelProperties;
  if (level == ReadLevel::Painting)
    entries.at(widget)->paint = rendered.hash(area);
  if (dependsOnTiming(widget, focus) || entries.at(widget)->properties.showsSecret()) {
    // No value is better than one that varies, or one of the cover.
  } else if (!paintsWithProgramCode(widget, level)) {
    pixelProperties.word(property::pixels, hexadecimal(rendered.hash(area)));
  } else if (!painted.isNull() && widget != focus && !showsOwnModel(painterOf(widget))) {
    pixelProperties.word(property::pixels, hexadecimal(canvasOf(painted).hash(area)));
  } else {
    missesPainting |= painted.isNull();
  }
  // An overlay lets through what lies below it.
  if (widget->testAttribute(Qt::WA_TransparentForMouseEvents))
    return;
  rendered.erase(area);
  if (!painted.isNull())
    canvasOf(painted).erase(area);
}

/// Renders the window as it looks while inactive, since when it becomes active is chance.
static QImage renderInactive(QWidget *window) {
  const auto find = [](const char *name) {
    return static_cast<QWidget **>(dlsym(RTLD_DEFAULT, QtSymbol(name).name));
  };
  static QWidget **focusWidget = find("19QApplicationPrivate12focus_widgetE");
  static QWidget **activeWindow = find("19QApplicationPrivate13active_windowE");
  const NulledPointer focus(focusWidget), activation(activeWindow);
  QImage image(window->size(), QImage::Format_RGB32);
  image.fill(Qt::white);
  window->render(&image);
  return image;
}

static int postedTo(QWidget *window) { return (window->*&ExposedWidget::d_ptr)->postedEvents; }

static bool awaitsUpdate(QWidget *window) { return postedTo(window) > 0; }

bool QtWidgetReader::pixelsAreCurrent() {
  const bool hasScenes = Extension::ofProcess && Extension::ofProcess->hasWindows();
  return eventCount == eventsAtLastPixels && (!renderedWindows.empty() || hasScenes) &&
         std::all_of(renderedWindows.begin(), renderedWindows.end(), [](const auto &rendered) {
           return rendered.first && postedTo(rendered.first) == rendered.second;
         });
}

bool QtWidgetReader::hasFinishedPainting() const {
  return std::any_of(unpaintedWindows.begin(), unpaintedWindows.end(),
                     [](QWidget *window) { return window && !awaitsUpdate(window); });
}

static QImage copyBackingStore(QWidget *window) {
  QBackingStore *store = awaitsUpdate(window) ? nullptr : window->backingStore();
  if (!store || store->size() != window->size() || window->devicePixelRatioF() != 1)
    return {};
  const QPaintDevice *device = store->paintDevice();
  if (!device || device->devType() != QInternal::Image)
    return {};
  return static_cast<const QImage *>(device)->copy().convertToFormat(QImage::Format_RGB32);
}

/// The part of its window that the widget takes up.
static QRect placeInWindow(const QWidget *widget) {
  QRect place = widget->rect();
  for (; !widget->isWindow(); widget = widget->parentWidget())
    place = place.translated(widget->pos()) & widget->parentWidget()->rect();
  return place;
}

/// The shown widgets that paint a secret: their own, an action's, or their title, as a dock does.
static std::vector<const QWidget *> findSecretPainters(const Snapshot &snapshot) {
  std::vector<const QWidget *> painters;
  for (const Widget &entry : snapshot) {
    if (entry.isForeign || (!entry.properties.showsSecret() && !entry.properties.hasSecretTitle()))
      continue;
    const auto *widget = static_cast<QWidget *>(entry.isItem ? entry.owner : entry.handle);
    // Any other widget keeps its actions for a menu or a shortcut.
    if (entry.isItem && !widget->inherits("QMenu") && !widget->inherits("QMenuBar"))
      continue;
    const bool paintsTitle = widget->inherits("QDockWidget") || widget->inherits("QMdiSubWindow");
    if (widget->isVisible() && (entry.properties.showsSecret() || paintsTitle))
      painters.push_back(widget);
  }
  return painters;
}

/// The rows of a model that was not asked may hold a secret, so they are left blank.
static void blankUnreadViews(const std::vector<QWidget *> &widgets, const QWidget *window,
                             const QImage &rendered, QImage &painted) {
  QPainter painter(&painted);
  for (const QWidget *widget : widgets)
    if (widget->isVisible() && widget->window() == window && showsOwnModel(widget))
      painter.drawImage(placeInWindow(widget), rendered, placeInWindow(widget));
}

void QtWidgetReader::readPixels(Snapshot &snapshot, ReadLevel level) {
  unpaintedWindows.clear();
  renderedWindows.clear();
  eventsAtLastPixels = eventCount;
  Extension *extension = Extension::ofProcess;
  if (extension)
    extension->readPixels(snapshot, level);
  std::vector<QWidget *> windows, everyWidget;
  std::unordered_map<const void *, Widget *> entries;
  for (Widget &entry : snapshot) {
    auto *widget = static_cast<QWidget *>(entry.handle);
    if (entry.isItem || entry.isForeign || !widget->isVisible())
      continue;
    entries.emplace(widget, &entry);
    // A file dialog shows the disk, and fills itself on another thread.
    if (widget->isWindow() && !widget->inherits("QFileDialog") &&
        Canvas::canHold(widget->width(), widget->height()))
      windows.push_back(widget);
  }
  if (windows.empty() || paintDepth > 0 || QCoreApplication::closingDown())
    return;
  std::vector<const QWidget *> hosts;
  for (QWidget *widget : QApplication::allWidgets()) {
    everyWidget.push_back(widget);
    if (extension && entries.contains(widget) && extension->hostsScene(widget) &&
        extension->canPaint(widget)) {
      hosts.push_back(widget);
      continue;
    }
    // Rendering these would run the program's OpenGL code, or reach into a half-destroyed widget.
    const bool usesTexture = widget->isVisible() && (widget->inherits("QOpenGLWidget") ||
                                                     widget->inherits("QQuickWidget"));
    if (usesTexture || isBeingDestroyed(widget))
      std::erase(windows, widget->window());
  }

  const std::vector<const QWidget *> secretPainters = findSecretPainters(snapshot);
  const PendingEventsHidden hidden(everyWidget);
  for (QWidget *window : windows) {
    renderingLevel = &level;
    QImage image = renderInactive(window);
    renderingLevel = nullptr;
    if (image.isNull())
      continue;
    WindowReading reading{entries, level, focusOf(window), canvasOf(image)};
    const bool hasOwnPainting = std::any_of(everyWidget.begin(), everyWidget.end(), [&](auto *it) {
      return it->isVisible() && it->window() == window && paintsWithProgramCode(it, level);
    });
    if (hasOwnPainting && widgetInfo[window].painted)
      reading.painted = copyBackingStore(window);
    if (!reading.painted.isNull() && level == ReadLevel::Toolkit &&
        Masks::ofProcess().knowsSecrets())
      blankUnreadViews(everyWidget, window, image, reading.painted);
    // Before any hash is made, for a widget's area also counts for its children and for overlays.
    for (const QWidget *widget : secretPainters)
      if (const QRect place = placeInWindow(widget); widget->window() == window)
        for (Canvas canvas : {reading.rendered, canvasOf(reading.painted)})
          canvas.cover({place.x(), place.y(), place.width(), place.height()});
    for (const QWidget *host : hosts)
      for (Canvas canvas : {reading.rendered, canvasOf(reading.painted)})
        if (host->window() == window)
          extension->coverSecrets(snapshot, host, canvas, host->mapTo(window, QPoint()));
    QImage &picture = reading.painted.isNull() ? image : reading.painted;
    keepPicture(canvasOf(picture), entries.at(window)->pixelProperties);
    for (const QWidget *host : hosts)
      if (host->window() == window)
        extension->hashScene(snapshot, host, reading.rendered, host->mapTo(window, QPoint()));
    reading.hashTree(window, {}, window->rect());
    renderedWindows.emplace_back(window, postedTo(window));
    if (reading.missesPainting)
      unpaintedWindows.emplace_back(window);
  }
}

} // namespace guimut::probe
