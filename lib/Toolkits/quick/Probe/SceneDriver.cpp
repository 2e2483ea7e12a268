// Drives scenes, and leaves widgets to the driver of Qt Widgets.
#include "Toolkits/qt/Probe/WidgetReader.h"
#include "Toolkits/quick/Probe/SceneInput.h"
#include "Toolkits/quick/Probe/SceneReader.h"

#include <QAbstractEventDispatcher>
#include <QElapsedTimer>
#include <QGuiApplication>

namespace guimut::probe {
namespace {

/// The clock of the animations, which jumps ahead after each step. So a short one is over when the
/// step is looked at, on any machine, and one that runs for ever does not keep the program busy.
class AnimationClock : public QAnimationDriver {
public:
  /// False once the animations have ended, or have had their time since the last step.
  bool jump() {
    constexpr int stride = 100, longestJump = 1000;
    const bool jumps = isRunning() && sinceStep < longestJump;
    // QML's timers go by this clock too, while an animation runs.
    const qint64 passed = jumps ? stride : realTime.isValid() ? realTime.elapsed() : 0;
    realTime.start();
    sinceStep += jumps ? stride : 0;
    now += passed;
    if (isRunning() && (jumps || letsTimePass))
      advance();
    return jumps;
  }

  void beginStep() { sinceStep = 0; }

  qint64 elapsed() const override { return now; }

  bool letsTimePass = false;

private:
  void start() override {
    now = 0;
    realTime.start();
    QAnimationDriver::start();
  }

  qint64 now = 0;
  int sinceStep = 0;
  QElapsedTimer realTime;
};

/// The pop-ups that are open in the window, the topmost last.
std::vector<QQuickItem *> openPopupsOf(const QQuickWindow *window) {
  std::vector<QQuickItem *> popups;
  for (const QQuickItem *overlay : window->contentItem()->childItems())
    for (QQuickItem *item : overlay->inherits("QQuickOverlay") ? childrenInPaintOrder(overlay)
                                                               : std::vector<QQuickItem *>())
      if (item->inherits("QQuickPopupItem") && item->isVisible() && item->parent())
        popups.push_back(item);
  return popups;
}

/// A click beside an open menu only closes that.
bool isBlockedInScene(const QQuickItem *item) {
  const QWindow *modal = QGuiApplication::modalWindow();
  if (modal && modal != inputWindowOf(item->window()))
    return true;
  bool isBlocked = false;
  for (const QQuickItem *popup : openPopupsOf(item->window()))
    isBlocked = popup != item && !popup->isAncestorOf(item) &&
                (isBlocked || popup->parent()->inherits("QQuickMenu") ||
                 popup->parent()->property("modal").toBool());
  return isBlocked;
}

/// Whether all that it shows is told by the items in it.
bool isOnlyStructure(const Widget &entry, QQuickItem *item) {
  const bool draws = item->flags().testFlag(QQuickItem::ItemHasContents);
  return entry.owner && !item->acceptedMouseButtons() && !item->inherits("QQuickText") &&
         (!draws || (item->inherits("QQuickRectangle") && qmlNameOf(item).empty()));
}

class SceneDriver final : public InputDriver {
public:
  explicit SceneDriver(InputDriver &ofWidgets) : widgets(ofWidgets) {
    // The other loops bring a clock of their own.
    qputenv("QSG_RENDER_LOOP", "basic");
    clock.install();
  }

  std::vector<Action> actionsOf(const Widget &widget, bool explores) override {
    std::vector<Action> actions = widget.isForeign ? actionsInScene(objectOf(widget), explores)
                                                   : widgets.actionsOf(widget, explores);
    if (!explores)
      clock.beginStep();
    return actions;
  }

  std::vector<unsigned> factsOf(const Snapshot &snapshot) override {
    std::vector<unsigned> facts = widgets.factsOf(snapshot);
    for (size_t index = 0; index < snapshot.size(); ++index)
      if (QQuickItem *item = itemOf(snapshot[index]); item && isOnScreen(item))
        facts[index] = remote::Shown |
                       (isOnlyStructure(snapshot[index], item) ? remote::Helper : 0U) |
                       (isAny(item, {"QQuickPaintedItem", "QQuickCanvasItem", "QQuickImageBase"})
                            ? remote::Canvas
                            : 0U);
    return facts;
  }

  Point gripOf(const Widget &widget) override {
    QQuickItem *item = itemOf(widget);
    if (!item)
      return widgets.gripOf(widget);
    QPoint offset;
    const QWindow *window = inputWindowOf(item->window(), &offset);
    const QPoint grip = window->mapToGlobal(reachablePointOf(item).value_or(QPoint()) + offset);
    return {grip.x(), grip.y()};
  }

  std::string obstacleTo(const Widget &widget) override {
    if (!widget.isForeign)
      return widgets.obstacleTo(widget);
    QQuickItem *item = itemOf(widget);
    if (!item)
      return "is an action, which is used through its control or its shortcut";
    if (!isOnScreen(item))
      return "is hidden";
    if (!item->isEnabled())
      return "is disabled";
    if (isBlockedInScene(item))
      return "is blocked by a modal window";
    return item != widget.handle || reachablePointOf(item) ? "" : "is covered or out of view";
  }

  bool showsWindow() override {
    return widgets.showsWindow() ||
           (loopDepth() > 0 && std::ranges::any_of(allScenes(), &QWindow::isVisible));
  }

  bool awaitsDisplay() override {
    clock.letsTimePass = !timers().holds({remote::shortTimer});
    bool awaits = clock.jump();
    awaits |= widgets.awaitsDisplay();
    for (QQuickWindow *scene : allScenes())
      if (scene->isVisible() && !isRenderedByWidget(scene) && !scene->size().isEmpty())
        awaits |= !scene->isExposed() ||
                  (!clock.isRunning() &&
                   !QAbstractEventDispatcher::instance()->registeredTimers(scene).isEmpty());
    return awaits;
  }

  bool dismissUnless(const Widget *target) override { return widgets.dismissUnless(target); }
  void refreshMenus() override { widgets.refreshMenus(); }
  void runLater(int milliseconds, std::function<void()> callback) override {
    widgets.runLater(milliseconds, std::move(callback));
  }
  int loopDepth() override { return widgets.loopDepth(); }
  bool isStillWorking(int depthAtItsStart) override {
    return widgets.isStillWorking(depthAtItsStart);
  }
  bool isBusy() override { return widgets.isBusy(); }
  void noteSnapshot() override { widgets.noteSnapshot(); }
  bool isUnchanged() override { return widgets.isUnchanged(); }
  Timers &timers() override { return widgets.timers(); }

private:
  static QObject *objectOf(const Widget &widget) { return static_cast<QObject *>(widget.handle); }
  static QQuickItem *itemOf(const Widget &widget) {
    return widget.isForeign ? sceneItemOf(objectOf(widget)) : nullptr;
  }
  static bool isOnScreen(const QQuickItem *item) {
    return item->isVisible() && item->window() && item->window()->isVisible();
  }

  InputDriver &widgets;
  AnimationClock clock;
};

} // namespace

InputDriver &SceneReader::extend(InputDriver &ofWidgets) { return *new SceneDriver(ofWidgets); }

} // namespace guimut::probe
