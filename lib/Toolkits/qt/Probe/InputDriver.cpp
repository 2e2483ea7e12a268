#include "Probe/Core/RemoteControl.h"
#include "Probe/Core/SideEffects.h"
#include "Toolkits/qt/Probe/Actions.h"
#include "Toolkits/qt/Probe/Entry.h"
#include "Toolkits/qt/Probe/Extension.h"
#include "Toolkits/qt/Probe/Gestures.h"
#include "Toolkits/qt/Probe/Helpers.h"
#include "Toolkits/qt/Probe/Timers.h"
#include "Toolkits/qt/Probe/WidgetReader.h"

#include <QAbstractNativeEventFilter>
#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QMenuBar>
#include <QMimeData>
#include <QPointer>
#include <QThread>
#include <QUrl>
#include <QWindow>

#include <set>

namespace guimut::probe {
namespace {

/// Qt acts on the loss of X11's focus a tenth of a second later, and then closes whichever menu a
/// later step has opened. Each step makes its window the active one in any case.
struct FocusLossFilter : QAbstractNativeEventFilter {
  using Result = std::conditional_t<QT_VERSION_MAJOR == 5, long, qintptr>;

  bool nativeEventFilter(const QByteArray &kind, void *event, Result *) override {
    constexpr int focusOut = 10, sentByClient = 0x80;
    return kind == "xcb_generic_event_t" &&
           (*static_cast<const uint8_t *>(event) & ~sentByClient) == focusOut;
  }
};

class QtInputDriver : public InputDriver, QObject {
public:
  explicit QtInputDriver(QtWidgetReader &reader) : reader(reader) {}

  std::vector<Action> actionsOf(const Widget &widget, bool explores) override {
    return widget.isItem ? actionsOfItem(static_cast<QAction *>(widget.handle),
                                         static_cast<QWidget *>(widget.owner))
                         : actionsOfWidget(static_cast<QWidget *>(widget.handle), explores);
  }
  std::vector<unsigned> factsOf(const Snapshot &snapshot) override {
    return factsOfWidgets(snapshot);
  }
  Point gripOf(const Widget &widget) override {
    const QPoint grip = gripPoint(static_cast<QWidget *>(widget.handle));
    return {grip.x(), grip.y()};
  }
  bool dismissUnless(const Widget *target) override;
  std::string obstacleTo(const Widget &widget) override;
  void refreshMenus() override;

  void runLater(int milliseconds, std::function<void()> callback) override {
    pending = std::move(callback);
    startTimer(milliseconds, Qt::PreciseTimer);
  }
  int loopDepth() override { return QThread::currentThread()->loopLevel(); }
  bool isStillWorking(int depthAtItsStart) override { return loopDepth() <= depthAtItsStart; }
  bool showsWindow() override { return loopDepth() > 0 && !shownWindows().empty(); }
  bool awaitsDisplay() override;
  bool isBusy() override;
  void noteSnapshot() override { eventsSeen = reader.eventCount; }
  bool isUnchanged() override { return eventsSeen == reader.eventCount; }
  Timers &timers() override { return programsTimers; }

private:
  void timerEvent(QTimerEvent *event) override {
    killTimer(event->timerId());
    ++eventsSeen;
    std::exchange(pending, nullptr)();
  }
  static std::vector<QWidget *> shownWindows();
  void refreshMenu(QWidget *menu);

  QtWidgetReader &reader;
  QtTimers programsTimers{this};
  std::function<void()> pending;
  unsigned long eventsSeen = 0;
  /// The menu bars and menus that a person could open now.
  std::set<const void *> openableMenus;
};

} // namespace

std::vector<QWidget *> QtInputDriver::shownWindows() {
  std::vector<QWidget *> shown;
  // QApplication::topLevelWidgets would look at each of the program's widgets.
  for (QWindow *handle : QGuiApplication::topLevelWindows())
    if (QWidget *window = handle->isVisible() ? QWidget::find(handle->winId()) : nullptr;
        window && window->isVisible() && isRecorded(window) &&
        window->windowType() != Qt::SplashScreen && !window->testAttribute(Qt::WA_DontShowOnScreen))
      shown.push_back(window);
  return shown;
}

static bool isBlocked(const QWidget *window) {
  if (const QWidget *popup = QApplication::activePopupWidget();
      popup && (window == popup || !isCompleterPopup(popup)))
    return window != popup;
  const QWidget *modal = QApplication::activeModalWidget();
  for (const QWidget *above = window; above; above = above->parentWidget())
    if (above == modal)
      return false;
  return modal;
}

static std::string obstacleToWidget(QWidget *widget) {
  if (!widget->isVisible())
    return "is hidden";
  if (!widget->isEnabled())
    return "is disabled";
  if (isBlocked(widget->window()))
    return "is blocked by a modal window";
  return reachablePoint(widget) ? "" : "is covered or out of view";
}

std::string QtInputDriver::obstacleTo(const Widget &widget) {
  if (!widget.isItem)
    return obstacleToWidget(static_cast<QWidget *>(widget.handle));
  const auto *action = static_cast<QAction *>(widget.handle);
  if (!action->isVisible())
    return "is hidden";
  if (!action->isEnabled())
    return "is disabled";
  return openableMenus.contains(widget.owner) ? "" : "is in no menu that can be opened";
}

void QtInputDriver::refreshMenu(QWidget *menu) {
  if (!openableMenus.insert(menu).second)
    return;
  std::vector<QPointer<QMenu>> submenus;
  for (const QAction *action : menu->actions())
    if (action->menu() && action->isVisible() && action->isEnabled())
      submenus.emplace_back(action->menu());
  for (const QPointer<QMenu> &submenu : submenus) {
    if (submenu)
      Q_EMIT submenu->aboutToShow();
    if (submenu)
      refreshMenu(submenu);
    if (submenu)
      Q_EMIT submenu->aboutToHide();
  }
}

void QtInputDriver::refreshMenus() {
  openableMenus.clear();
  if (auto *popup = qobject_cast<QMenu *>(QApplication::activePopupWidget()))
    return refreshMenu(popup);
  for (QWidget *window : reader.inCreationOrder(shownWindows()))
    for (QMenuBar *bar : window->findChildren<QMenuBar *>())
      if (obstacleToWidget(bar).empty())
        refreshMenu(bar);
}

bool QtInputDriver::awaitsDisplay() {
  // A round trip to the display, after which its events for the last action are here.
  QCursor::pos();
  const auto windows = shownWindows();
  return std::any_of(windows.begin(), windows.end(), [this](QWidget *window) {
    return !reader.widgetInfo[window].painted && !window->isMinimized() &&
           !window->size().isEmpty();
  });
}

bool QtInputDriver::isBusy() {
  return std::exchange(eventsSeen, reader.eventCount) != reader.eventCount || isDragging();
}

bool QtInputDriver::dismissUnless(const Widget *target) {
  QWidget *popup = QApplication::activePopupWidget();
  if (!popup || !isCompleterPopup(popup) ||
      (target && !target->isItem && !target->isForeign &&
       static_cast<QWidget *>(target->handle)->window() == popup))
    return false;
  popup->hide();
  return true;
}

void startRemoteControl(QtWidgetReader &reader, Recorder &recorder) {
  const int connection = RemoteControl::connectToHost();
  if (connection < 0)
    return;
  // The desktop's dialogs are no widgets, and could not be closed.
  QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
  // A cursor that blinks would keep the program from ever being quiet.
  QApplication::setCursorFlashTime(0);
  qApp->installNativeEventFilter(new FocusLossFilter);
  const QClipboard *clipboard = QApplication::clipboard();
  QObject::connect(clipboard, &QClipboard::dataChanged, [clipboard] {
    if (const QMimeData *data = clipboard->ownsClipboard() ? clipboard->mimeData() : nullptr;
        data && !data->formats().isEmpty())
      noteSideEffect(verb::expectCopied, remote::copied);
  });
  InputDriver &driver = *new QtInputDriver(reader);
  new RemoteControl(connection, reader,
                    Extension::ofProcess ? Extension::ofProcess->extend(driver) : driver, recorder);
}

} // namespace guimut::probe

void guimutOpenUrl(const void *url) {
  using namespace guimut::probe;
  const QUrl &address = *static_cast<const QUrl *>(url);
  noteSideEffect(guimut::verb::expectOpened,
                 (address.isRelative() ? "file:" : "") + utf8(address.toString()));
}
