// Ties a persistent effect to an object of a QML file. It starts when the object is complete, is
// checked whenever that may have come on screen and at each frame, and is deleted with the object.
#pragma once

#include "../../../Runtime/Amounts.h"
#include "../../../Runtime/PersistentEffect.h"
#include "SceneWatcher.h"
#include "Target.h"

#include <QHash>

namespace guimut::quick {

class ObjectEffect : public SceneWatcher, public PersistentEffect<QObject> {
public:
  /// Every effect is checked at each frame, so thousands would look like a hang.
  static size_t mostAtOnce() { return 256; }

  /// Starts a `Kind(mutation, target, arguments...)`.
  template <class Kind, class... Arguments>
  static void start(const Mutation &mutation, const Target &target, const Arguments &...arguments) {
    if (!target.object)
      return mutation.refused("the site gave no object");
    if (liveCount(mutation) < Kind::mostAtOnce() && markOnce(target.object, mutation))
      static_cast<ObjectEffect *>(new Kind(mutation, target, arguments...))->onChange();
  }

  ObjectEffect(const Mutation &given, const Target &target) : SceneWatcher(target.object) {
    mutation = given;
    subject = target.object;
    ++liveCount(mutation);
    connect(subject, &QObject::destroyed, this, [this] {
      subject = nullptr;
      if (isInStep())
        deleteLater();
      else
        runMarked(Mutation(mutation), [this] { delete this; });
    });
  }
  ~ObjectEffect() override { --liveCount(mutation); }

protected:
  /// The item that is on screen when the subject would be, were it not for the effect.
  virtual QQuickItem *findPlace() const { return placeOf(subject); }

  bool wouldBeSeen() const override { return isOnScreen(place); }

  /// Checks again whenever the property changes.
  void checkOnChangeOf(QObject *object, const char *property) {
    watchProperty(object, property, this, [this] {
      if (isAlive())
        onChange();
    });
  }

  void onChange() override {
    runStep([this] {
      findAndWatch(/*again=*/false);
      check(Moment::Changing);
    });
  }

  void findAndWatch(bool again) {
    if (again || !place)
      place = findPlace();
    watch(place);
  }

  QPointer<QQuickItem> place;

private:
  void onFrame() override {
    runStep([this] {
      findAndWatch(/*again=*/true);
      check(wouldBeSeen() ? Moment::Settled : Moment::Changing);
    });
  }

  void logApplied() override {
    markAsMutated(subject, mutation);
    mutation.applied();
  }

  /// For each mutant of a bundle. Never freed, since an effect may outlive the statics.
  static size_t &liveCount(const Mutation &owner) {
    static auto *const counts = new QHash<QByteArray, size_t>;
    return (*counts)[QByteArray(owner.id())];
  }
};

/// An effect that needs no geometry, so that its change counts as seen as soon as its object is.
class ImmediateEffect : public ObjectEffect {
public:
  using ObjectEffect::ObjectEffect;

protected:
  bool isExercised(Moment) const override { return wouldBeSeen(); }
};

/// An effect that changes nothing until its item is laid out on screen, and has a size.
class GeometryEffect : public ObjectEffect {
public:
  using ObjectEffect::ObjectEffect;

protected:
  virtual CheckResult change(QQuickItem *item) = 0;

private:
  CheckResult enforce(Moment moment) override {
    if (moment != Moment::Settled)
      return CheckResult::waits();
    QQuickItem *item = itemOf(subject);
    if (!item || !item->parentItem())
      return CheckResult::refused("it is no item of a scene");
    return hasArea(item) ? change(item) : CheckResult::waits();
  }
};

} // namespace guimut::quick
