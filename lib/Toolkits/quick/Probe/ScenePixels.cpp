// A scene's pixels are read only while no frame is due. To grab it earlier would do the work of its
// layouts ahead of time, which a test could notice.
#include "Probe/Core/Text.h"
#include "Protocol/Properties.h"
#include "Toolkits/quick/Probe/SceneReader.h"

#include <QAbstractEventDispatcher>
#include <QWidget>

#include <ranges>

namespace guimut::probe {
namespace {

/// Qt asks for a frame with a timer of the window's, or of the widget that shows the scene.
bool awaitsFrame(const QObject *object) {
  return !QAbstractEventDispatcher::instance()
              ->registeredTimers(const_cast<QObject *>(object))
              .isEmpty();
}

/// The item of an entry, if that is on screen in this window.
QQuickItem *shownItemOf(const Widget &entry, const QQuickWindow *window) {
  QQuickItem *item = entry.isForeign && !entry.isItem
                         ? sceneItemOf(static_cast<QObject *>(entry.handle))
                         : nullptr;
  return item && item->isVisible() && item->window() == window ? item : nullptr;
}

Area areaOf(const QQuickItem *item, QPoint origin) {
  const QRect rect = (item->parentItem() ? visibleRectOf(item) : QRect({}, item->window()->size()))
                         .translated(origin);
  return {rect.x(), rect.y(), rect.width(), rect.height()};
}

/// A text cursor, the pointer, or an animation that runs for ever and sends no signal.
bool isUnsteady(const Widget &entry, const QQuickItem *item) {
  return !entry.properties.find(property::animated).empty() ||
         item->inherits("QQuickBusyIndicator") ||
         (item->inherits("QQuickProgressBar") && item->property("indeterminate").toBool()) ||
         (entry.properties.find(property::focus) == "true" || item->hasActiveFocus()) ||
         (item->inherits("QQuickControl") && item->property("hovered").toBool());
}

void cover(const Snapshot &snapshot, const QQuickWindow *window, Canvas canvas, QPoint origin) {
  for (const Widget &entry : snapshot)
    if (entry.properties.showsSecret() || (entry.properties.hasSecretTitle() && entry.owner))
      if (const QQuickItem *item = shownItemOf(entry, window))
        canvas.cover(areaOf(item, origin));
}

/// Pop-ups and later siblings come later in a snapshot, and mostly lie on top.
void hashItems(Snapshot &snapshot, const QQuickWindow *window, Canvas canvas, QPoint origin) {
  for (Widget &entry : std::views::reverse(snapshot)) {
    const QQuickItem *item = shownItemOf(entry, window);
    if (!item || (entry.owner && !item->flags().testFlag(QQuickItem::ItemHasContents) &&
                  !item->inherits("QQuickControl")))
      continue;
    const Area area = areaOf(item, origin);
    entry.paint = canvas.hash(area);
    if (!isUnsteady(entry, item) && !entry.properties.showsSecret())
      entry.pixelProperties.word(property::pixels, hexadecimal(entry.paint));
    canvas.erase(area);
  }
}

Canvas canvasFor(QImage &image) {
  return {image.bits(), image.width(), image.height(), image.bytesPerLine()};
}

void readWindowPixels(Snapshot &snapshot, QQuickWindow *window) {
  QImage image = window->grabWindow().convertToFormat(QImage::Format_RGB32);
  if (image.isNull())
    return;
  if (image.size() != window->size())
    image = image.scaled(window->size());
  cover(snapshot, window, canvasFor(image), {});
  for (Widget &entry : snapshot)
    if (const QQuickItem *item = entry.owner ? nullptr : shownItemOf(entry, window)) {
      const Area area = areaOf(item, {});
      if (QImage part = image.copy(area.x, area.y, area.width, area.height);
          area.width > 0 && area.height > 0)
        keepPicture(canvasFor(part), entry.pixelProperties);
    }
  hashItems(snapshot, window, canvasFor(image), {});
}

} // namespace

void SceneReader::readPixels(Snapshot &snapshot, ReadLevel level) {
  awaited.clear();
  for (QQuickWindow *window : allScenes()) {
    if (!window->isExposed() || isRenderedByWidget(window) ||
        !Canvas::canHold(window->width(), window->height()))
      continue;
    if (level == ReadLevel::Painting || window == justDrawn ||
        (everDrawn.contains(window) && !awaitsFrame(window)))
      readWindowPixels(snapshot, window);
    else
      awaited.insert(window);
  }
}

bool SceneReader::canPaint(const QWidget *host) {
  return QQuickWindow::sceneGraphBackend() == QLatin1String("software") && !awaitsFrame(host);
}

void SceneReader::coverSecrets(const Snapshot &snapshot, const QWidget *host, Canvas canvas,
                               QPoint origin) {
  cover(snapshot, sceneIn(host), canvas, origin);
}

void SceneReader::hashScene(Snapshot &snapshot, const QWidget *host, Canvas canvas, QPoint origin) {
  hashItems(snapshot, sceneIn(host), canvas, origin);
}

} // namespace guimut::probe
