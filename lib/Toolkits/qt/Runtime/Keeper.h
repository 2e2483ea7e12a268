// An effect that lasts: it lives as long as its subject and acts again whenever it may be undone.
#ifndef GUIMUT_RUNTIME_QT_KEEPER_H
#define GUIMUT_RUNTIME_QT_KEEPER_H

#include "../../../Runtime/Amounts.h"
#include "Hook.h"
#include "Marks.h"

#include <QtCore/qcoreapplication.h>
#include <QtCore/qmap.h>

namespace guimut {
namespace qt {

/// A keeper is nobody's child, so the program does not come across it.
class Keeper : public QObject {
public:
  /// Starts a `Kind(mutation, subject, arguments...)`, unless the subject has one under this mark.
  template <class Kind, class Subject, class... Arguments>
  static void start(const QByteArray &mark, const Mutation &mutation, Subject *subject,
                    const Arguments &...arguments) {
    // Every keeper hears the events of its window, so thousands would look like a hang.
    enum { MostAlive = 256 };
    if (alive(mutation) >= MostAlive || !claim(subject, mark))
      return;
    Keeper *keeper = new Kind(mutation, subject, arguments...);
    keeper->act([keeper] { keeper->enforce(); });
  }

  ~Keeper() override { --alive(mutation); }

  bool event(QEvent *event) override {
    if (event->type() != QEvent::User)
      return QObject::event(event);
    queued = false;
    act([this] { enforce(); });
    return true;
  }

protected:
  Keeper(const Mutation &given, QObject *kept) : mutation(given), subject(kept) {
    ++alive(mutation);
    connect(subject, &QObject::destroyed, this, [this] {
      subject = nullptr;
      if (busy)
        deleteLater();
      else
        runMarked(Mutation(mutation), [this] { delete this; });
    });
  }

  /// Brings about the effect as far as the subject's present state allows. It is called often, and
  /// must change nothing when the effect already holds.
  virtual void enforce() = 0;

  /// Runs a step, unless this keeper's own doing led here.
  template <class Step> void act(Step step) {
    if (!isListening())
      return;
    busy = true;
    running.begin(mutation);
    step();
    running.end();
    busy = false;
  }
  /// Within a step, runs what the program would have run by itself. A crash there is its own.
  template <class Work> void onBehalfOfProgram(Work work) {
    running.end();
    work();
    running.begin(mutation);
  }
  bool isListening() const { return subject && !busy; }

  /// For changes that are announced before they are complete.
  void enforceSoon() {
    if (isListening() && !queued) {
      queued = true;
      QCoreApplication::postEvent(this, new QEvent(QEvent::User));
    }
  }

  /// The postcondition has been checked, and the change is on screen or would be.
  void holds(bool onScreen) {
    if (!subject)
      return;
    markAsMutated(subject, mutation);
    mutation.applied();
    if (onScreen)
      mutation.exercised();
  }

  const Mutation mutation;

private:
  /// For each mutant of a bundle. Never freed, since a keeper may outlive the statics.
  static int &alive(const Mutation &owner) {
    static QMap<QByteArray, int> *const counts = new QMap<QByteArray, int>;
    return (*counts)[QByteArray(owner.id())];
  }

  QObject *subject;
  RunningMark running;
  bool busy = false;
  bool queued = false;
};

} // namespace qt
} // namespace guimut

#endif
