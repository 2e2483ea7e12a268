// The effect that changes nothing, and logs the facts of runtime::coverage. It sends no event and
// sets no property, so the program runs as it would without it.
#pragma once

#include "SceneWatcher.h"
#include "Target.h"

#include <QHash>
#include <QSet>
#include <QThread>

#include <dlfcn.h>

namespace guimut::quick {

/// Follows one object for all of its sites.
class Follower : public SceneWatcher {
public:
  static void follow(const Mutation &site, QObject *object) {
    Follower *follower = all().value(object);
    (follower ? follower : new Follower(object))->add(site);
  }

private:
  explicit Follower(QObject *followed) : SceneWatcher(followed), object(followed) {
    [[maybe_unused]] static const bool hearsOfTouches = listenForTouches();
    all()[object] = this;
    object->installEventFilter(this);
    connect(object, &QObject::destroyed, this, [this] {
      all().remove(object);
      delete this;
    });
    // What is around it may be complete only later.
    QMetaObject::invokeMethod(
        this, [this] { isAlive() ? logNeighbours() : void(); }, Qt::QueuedConnection);
  }

  /// Never freed, since objects may outlive the statics.
  static QHash<const QObject *, Follower *> &all() {
    static auto *const followers = new QHash<const QObject *, Follower *>;
    return *followers;
  }

  /// A program with widgets too has another listener there.
  static bool listenForTouches() {
    auto *hook = static_cast<runtime::TouchHook *>(dlsym(RTLD_DEFAULT, runtime::touchHookSymbol));
    if (!hook)
      return false;
    static const auto earlier = hook->touched;
    static const QThread *thread = QThread::currentThread();
    hook->touched = [](void *touched, const char *fact) {
      if (earlier)
        earlier(touched, fact);
      if (QThread::currentThread() == thread)
        if (Follower *follower = all().value(static_cast<QObject *>(touched)))
          follower->log(fact);
    };
    return true;
  }

  void add(const Mutation &site) {
    if (std::ranges::any_of(sites, [&](auto &known) { return strcmp(known.id(), site.id()) == 0; }))
      return;
    for (const Mutation &other : sites)
      appendToLog(runtime::coverage::same, site.id(), other.id());
    sites.push_back(site);
    logged.clear();
    site.applied();
    const bool isItem = qobject_cast<QQuickItem *>(object);
    const bool isWindow = rootItemOf(object) && !object->inherits("QQuickMenu");
    log(isItem     ? runtime::coverage::child
        : isWindow ? runtime::coverage::window
                   : runtime::coverage::item);
    logNeighbours();
    onChange();
  }

  void log(const char *fact, const Follower *other = nullptr) {
    if (logged.contains({fact, other}))
      return;
    logged.insert({fact, other});
    for (const Mutation &site : sites)
      appendToLog(fact, site.id(), other ? other->sites.front().id() : "");
  }

  void onChange() override {
    place = place ? place.data() : placeOf(object);
    watch(place);
    if (!place || !place->isVisible())
      return;
    log(runtime::coverage::unhidden);
    if (isOnScreen(place))
      log(runtime::fact::exercised);
  }

  void onFrame() override {
    if (!std::exchange(hasHadFrame, true)) {
      place = placeOf(object);
      logNeighbours();
    }
    onChange();
  }

  bool eventFilter(QObject *, QEvent *event) override {
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonPress || type == QEvent::KeyPress || type == QEvent::Wheel)
      log(runtime::coverage::input);
    return false;
  }

  static const QObject *above(const QObject *inner) {
    const auto *item = qobject_cast<const QQuickItem *>(inner);
    return item && item->parentItem() && !item->inherits("QQuickPopupItem") ? item->parentItem()
                                                                            : inner->parent();
  }

  void logNeighbours() {
    for (const QObject *outer = above(object); outer; outer = above(outer))
      if (const Follower *other = all().value(outer)) {
        log(runtime::coverage::inside, other);
        break;
      }
    const auto *item = qobject_cast<QQuickItem *>(object);
    if (!item || !item->parentItem())
      return;
    const QList<QQuickItem *> siblings = item->parentItem()->childItems();
    int found = 0;
    for (auto at = siblings.indexOf(static_cast<QQuickItem *>(object));
         at-- > 0 && found < runtime::coverage::mostBeside;)
      if (const Follower *other = all().value(siblings[at])) {
        log(runtime::coverage::beside, other);
        ++found;
      }
  }

  QObject *const object;
  QPointer<QQuickItem> place;
  std::vector<Mutation> sites;
  QSet<QPair<const char *, const Follower *>> logged;
  bool hasHadFrame = false;
};

inline void recordCoverage(const Mutation &site, Target &target) {
  if (target.isListener)
    callListener(site, target, 1);
  else if (target.update)
    site.applied();
  else if (target.object)
    Follower::follow(site, target.object);
  else
    site.refused("the site gave no object");
}

} // namespace guimut::quick
