// Ties a persistent effect to a QObject: it starts once for each object, is updated through the
// event loop, and is deleted with the object. Subclasses choose the events that call for an update.
#ifndef GUIMUT_RUNTIME_QT_OBJECT_EFFECT_H
#define GUIMUT_RUNTIME_QT_OBJECT_EFFECT_H

#include "../../../Runtime/Amounts.h"
#include "../../../Runtime/PersistentEffect.h"
#include "Hook.h"
#include "ListHook.h"
#include "Marks.h"

#include <QtCore/qcoreapplication.h>
#include <QtCore/qmap.h>

namespace guimut {
namespace qt {

/// An effect is nobody's child, so the program does not come across it.
class ObjectEffect : public QObject, public PersistentEffect<QObject> {
public:
  /// Every effect gets the events of its window, so thousands would look like a hang.
  static size_t mostAtOnce() { return 256; }

  /// Starts a `Kind(given, object, arguments...)`, unless the object has one under this mark.
  template <class Kind, class Object, class... Arguments>
  static void start(const QByteArray &mark, const Mutation &given, Object *object,
                    const Arguments &...arguments) {
    if (liveCount(given) >= Kind::mostAtOnce() || !setMarkOnce(object, mark))
      return;
    ObjectEffect *effect = new Kind(given, object, arguments...);
    effect->updateNow();
  }

  ~ObjectEffect() override { --liveCount(mutation); }

  bool event(QEvent *event) override {
    if (event->type() != QEvent::User)
      return QObject::event(event);
    isUpdateQueued = false;
    updateNow();
    return true;
  }

protected:
  ObjectEffect(const Mutation &given, QObject *object) {
    mutation = given;
    subject = object;
    ++liveCount(mutation);
    connect(subject, &QObject::destroyed, this, [this] {
      subject = nullptr;
      if (isInStep())
        deleteLater();
      else
        runMarked(Mutation(mutation), [this] { delete this; });
    });
  }

  /// Runs the checks that the subject's present state allows.
  virtual void update() { check(Moment::Settled); }

  void updateNow() {
    runStep([this] { update(); });
  }

  /// For changes that are announced before they are complete.
  void updateSoon() {
    if (canRunStep() && !isUpdateQueued) {
      isUpdateQueued = true;
      QCoreApplication::postEvent(this, new QEvent(QEvent::User));
    }
  }

private:
  void logApplied() override {
    if (!subject)
      return;
    markAsMutated(subject, mutation);
    mutation.applied();
  }

  /// For each mutant of a bundle. Never freed, since an effect may outlive the statics.
  static size_t &liveCount(const Mutation &owner) {
    static QMap<QByteArray, size_t> *const counts = new QMap<QByteArray, size_t>;
    return (*counts)[QByteArray(owner.id())];
  }

  bool isUpdateQueued = false;
};

} // namespace qt
} // namespace guimut

#endif
