// Follows the widgets and actions of all sites, and logs the facts of runtime::coverage. It sends
// no event and sets no property, so the program runs as it would without it.
#ifndef GUIMUT_RUNTIME_QT_COVERAGE_RECORDER_H
#define GUIMUT_RUNTIME_QT_COVERAGE_RECORDER_H

#include "ItemEffect.h"

#include <QtCore/qthread.h>

#include <dlfcn.h>
#include <map>
#include <set>
#include <vector>

namespace guimut {
namespace qt {

class CoverageRecorder : public QObject {
public:
  /// Never freed, since widgets may outlive the statics.
  static CoverageRecorder &shared() {
    static CoverageRecorder *const recorder = findOrMake();
    return *recorder;
  }

  void follow(const Mutation &site, QObject *object) {
    // A test program may make a new application for each of its cases.
    if (application != QCoreApplication::instance()) {
      application = QCoreApplication::instance();
      application->installEventFilter(this);
    }
    std::vector<Mutation> &sites = followed[object].sites;
    if (sites.empty())
      connectTo(object);
    for (const Mutation &other : sites)
      if (strcmp(other.id(), site.id()) == 0)
        return;
    for (const Mutation &other : sites)
      appendToLog(runtime::coverage::same, site.id(), other.id());
    sites.push_back(site);
    followed[object].logged.clear();
    site.applied();
    if (actionOf(object))
      log(object, runtime::coverage::item);
    logPlacement(object);
    treeHasChanged = true;
  }

  bool eventFilter(QObject *watched, QEvent *event) override {
    switch (event->type()) {
    case QEvent::Show:
      log(watched, runtime::fact::exercised);
      logPlacement(watched);
      if (watched->isWidgetType() && static_cast<QWidget *>(watched)->isWindow())
        logTree();
      break;
    case QEvent::ParentChange:
    case QEvent::ShowToParent:
    case QEvent::HideToParent:
      logPlacement(watched);
      treeHasChanged = true;
      break;
    case QEvent::ActionAdded:
    case QEvent::ActionChanged:
      treeHasChanged = true;
      break;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::KeyPress:
    case QEvent::Wheel:
    case QEvent::Drop:
      // What gets the event may be a part that Qt made, such as a view's viewport.
      log(followed.count(watched) ? watched : watched->parent(), runtime::coverage::input);
      logTree();
      break;
    default:
      break;
    }
    return false;
  }

private:
  struct Followed {
    std::vector<Mutation> sites;
    /// Each fact that is in the log for all these sites, with the other object that it names.
    std::set<std::pair<const char *, const QObject *>> logged;
  };

  static CoverageRecorder *findOrMake() {
    runtime::TouchHook *hook =
        static_cast<runtime::TouchHook *>(dlsym(RTLD_DEFAULT, runtime::touchHookSymbol));
    if (!hook)
      return new CoverageRecorder;
    if (!hook->recorder) {
      hook->recorder = new CoverageRecorder;
      hook->touched = [](void *object, const char *fact) {
        if (QThread::currentThread() == shared().thread())
          shared().log(static_cast<QObject *>(object), fact);
      };
    }
    return static_cast<CoverageRecorder *>(hook->recorder);
  }

  void connectTo(QObject *object) {
    connect(object, &QObject::destroyed, this, [this, object] {
      followed.erase(object);
      // A test may make a widget, check it and delete it with no event in between.
      logTree();
    });
    if (QAction *action = qobject_cast<QAction *>(object))
      connect(action, &QAction::triggered, this,
              [this, object] { log(object, runtime::coverage::input); });
  }

  void log(const QObject *object, const char *fact, const QObject *other = nullptr) {
    const auto found = followed.find(object);
    if (found == followed.end() || !found->second.logged.insert({fact, other}).second)
      return;
    for (const Mutation &site : found->second.sites)
      appendToLog(fact, site.id(), other ? followed[other].sites.front().id() : "");
  }

  /// At each moment at which a WidgetEffect would look whether it can be applied.
  void logPlacement(const QObject *object) {
    if (!object->isWidgetType())
      return;
    const QWidget *widget = static_cast<const QWidget *>(object);
    if (widget->isVisible())
      log(widget, runtime::fact::exercised);
    if (!widget->isWindow())
      log(widget, runtime::coverage::child);
    else if (widget->isVisible() || widget->parentWidget())
      log(widget, runtime::coverage::window);
  }

  void logTree() {
    if (!treeHasChanged)
      return;
    treeHasChanged = false;
    std::set<const QObject *> parents;
    for (const auto &entry : followed) {
      QObject *object = const_cast<QObject *>(entry.first);
      logPlacement(object);
      logInside(object, object->parent());
      if (const QAction *action = actionOf(object)) {
        logContainers(object, action);
      } else if (const QWidget *widget = qobject_cast<QWidget *>(object)) {
        if (!widget->isWindow() && isUnhidden(widget))
          log(widget, runtime::coverage::unhidden);
        if (widget->parent() && parents.insert(widget->parent()).second)
          logSiblings(widget->parent());
      }
    }
  }

  /// As isVisibleTo, whose call would be logged as the test's.
  static bool isUnhidden(const QWidget *widget) {
    return widget->isWindow() || (!widget->isHidden() && isUnhidden(widget->parentWidget()));
  }

  void logContainers(const QObject *item, const QAction *action) {
    for (const QWidget *container : containersOf(action)) {
      logInside(item, container);
      if (action->isVisible())
        log(item, runtime::coverage::unhidden);
    }
  }

  void logInside(const QObject *object, const QObject *around) {
    while (around && !followed.count(around))
      around = around->parent();
    if (around)
      log(object, runtime::coverage::inside, around);
  }

  void logSiblings(const QObject *parent) {
    std::vector<const QObject *> before;
    for (const QObject *child : parent->children()) {
      // A parent that is being deleted has gaps in its list.
      if (!followed.count(child) || !child->isWidgetType())
        continue;
      for (const QObject *earlier : before)
        log(child, runtime::coverage::beside, earlier);
      before.push_back(child);
      if (before.size() > static_cast<size_t>(runtime::coverage::mostBeside))
        before.erase(before.begin());
    }
  }

  std::map<const QObject *, Followed> followed;
  QPointer<QCoreApplication> application;
  bool treeHasChanged = false;
};

} // namespace qt
} // namespace guimut

#endif
