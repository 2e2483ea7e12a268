// Each listener counts its calls in a spin box that has the name of its mark.
#pragma once

#include "stage.h"

#include <memory>
#include <thread>

static QSpinBox *freeCounter;
static void countFreely() {
  freeCounter->stepUp();
}

class KeyCounter : public QSpinBox {
public:
  using QSpinBox::QSpinBox;
  bool eventFilter(QObject *, QEvent *event) override {
    if (event->type() != QEvent::KeyRelease)
      return false;
    stepUp();
    return true;
  }
};

class Bench : public QWidget {
public:
  QSpinBox *counter(const char *name) { return named(new QSpinBox(this), name); }

  void forms() {
    QAction source(nullptr);
    QPointer<QSpinBox> guarded = counter("members");
    connect(&source, &QAction::triggered, guarded, &QSpinBox::stepUp);               // listener: members
    connect(&source, SIGNAL(triggered()), counter("strings"), SLOT(stepUp()));       // listener: strings
    counter("nonStatic")->connect(&source, SIGNAL(triggered(bool)), SLOT(stepUp())); // listener: nonStatic
    const QMetaObject &type = QSpinBox::staticMetaObject;
    const QMetaMethod signal = QMetaMethod::fromSignal(&QAction::triggered);
    connect(&source, signal, counter("methods"), type.method(type.indexOfSlot("stepUp()"))); // listener: methods
    QSpinBox *lambda = counter("lambda");
    connect(&source, &QAction::triggered, [lambda](bool) { lambda->stepUp(); }); // listener: lambda
    freeCounter = counter("function");
    connect(&source, &QAction::triggered, this, countFreely); // listener: function
    struct MoveOnly {
      std::unique_ptr<QSpinBox *> box;
      void operator()() { (*box)->stepUp(); }
    } moveOnly{std::unique_ptr<QSpinBox *>(new QSpinBox *(counter("moveOnly")))};
    connect(&source, &QAction::triggered, this, std::move(moveOnly));                                  // listener: moveOnly
    connect(&source, &QAction::triggered, counter("queued"), &QSpinBox::stepUp, Qt::QueuedConnection); // listener: queued
    connect(&source, &QAction::hovered, counter("neverFired"), &QSpinBox::stepUp);                     // listener: neverFired

    QSpinBox *unique = counter("unique");
    for (const bool first : {true, false}) {
      const bool made = connect(&source, &QAction::triggered, unique, &QSpinBox::stepUp, Qt::UniqueConnection); // listener: unique
      require(made == first, "a unique connection is made once");
    }

    // The mapper works by sender().
    QSignalMapper mapper;
    mapper.setMapping(&source, 1);
    connect(&source, SIGNAL(triggered()), &mapper, SLOT(map())); // listener: sender
    connect(&mapper, SIGNAL(mappedInt(int)), counter("sender"), SLOT(stepUp()));

    source.trigger();
    source.trigger();
    spin();
  }

  void endings() {
    QAction source(nullptr);
    const auto handle = connect(&source, &QAction::triggered, counter("byHandle"), &QSpinBox::stepUp); // listener: byHandle
    QSpinBox *byMember = counter("byMember"), *byString = counter("byString");
    connect(&source, &QAction::triggered, byMember, &QSpinBox::stepUp); // listener: byMember
    connect(&source, SIGNAL(triggered()), byString, SLOT(stepUp()));    // listener: byString
    QSpinBox *byReceiver = counter("byReceiver"), *bySelf = counter("bySelf");
    connect(&source, &QAction::triggered, byReceiver, &QSpinBox::stepUp); // listener: byReceiver
    QMetaObject::Connection own;
    own = connect(&source, &QAction::triggered, [&] { bySelf->stepUp(); disconnect(own); }); // listener: bySelf
    auto *mortal = new QObject(this);
    QSpinBox *byDeath = counter("byDeath");
    connect(&source, &QAction::triggered, mortal, [=] { byDeath->stepUp(); delete mortal; }); // listener: byDeath
    source.trigger();
    require(disconnect(handle) && !handle, "the handle disconnects");
    require(disconnect(&source, &QAction::triggered, byMember, &QSpinBox::stepUp), "members");
    require(disconnect(&source, SIGNAL(triggered()), byString, SLOT(stepUp())), "strings");
    require(source.disconnect(byReceiver), "the receiver disconnects");
    source.trigger();

    QAction other(nullptr);
    QSpinBox *renewed = counter("renewed");
    QMetaObject::Connection link;
    for (int round = 0; round < 2; ++round) {
      disconnect(link);
      link = connect(&other, &QAction::triggered, renewed, &QSpinBox::stepUp, Qt::UniqueConnection); // listener: renewed
      require(link, "a unique connection can be made again");
    }
    other.trigger();
  }

  void others() {
    QMenu menu;
    QSpinBox *string = counter("actionString"), *member = counter("actionMember");
    QSpinBox *functor = counter("actionFunctor");
    menu.addAction("A", string, SLOT(stepUp()));                 // listener: actionString
    menu.addAction("B", member, &QSpinBox::stepUp);              // listener: actionMember
    menu.addAction("C", this, [functor] { functor->stepUp(); }); // listener: actionFunctor
    for (QAction *action : menu.actions())
      action->trigger();

    QSpinBox *keyString = counter("keyString"), *keyMember = counter("keyMember");
    QSpinBox *keyFunctor = counter("keyFunctor");
    new QShortcut(Qt::Key_F1, keyString, SLOT(stepUp()));                    // listener: keyString
    new QShortcut(Qt::Key_F2, this, keyMember, &QSpinBox::stepUp);           // listener: keyMember
    new QShortcut(Qt::Key_F3, this, [keyFunctor] { keyFunctor->stepUp(); }); // listener: keyFunctor
    for (QShortcut *shortcut : findChildren<QShortcut *>())
      Q_EMIT shortcut->activated();

    QLineEdit watched;
    KeyCounter *keys = named(new KeyCounter(this), "filter");
    for (int round = 0; round < 2; ++round)
      watched.installEventFilter(keys); // listener: filter
    QKeyEvent key(QEvent::KeyRelease, Qt::Key_A, Qt::NoModifier);
    QCoreApplication::sendEvent(&watched, &key);

    QSpinBox *threaded = counter("thread"), *dying = counter("destroyed");
    std::thread([threaded] {
      QObject worker;
      connect(&worker, &QObject::objectNameChanged, threaded, &QSpinBox::stepUp); // listener: thread
      worker.setObjectName("done");
    }).join();
    {
      QWidget mortal;
      connect(&mortal, &QObject::destroyed, dying, &QSpinBox::stepUp); // listener: destroyed
    }
#if QT_VERSION_MAJOR >= 6
    QAction source(nullptr);
    connect(&source, &QAction::triggered, counter("singleShot"), &QSpinBox::stepUp, Qt::SingleShotConnection); // listener: singleShot
    source.trigger();
    source.trigger();
#endif
    spin();
  }
};

static void listeners() {
  Bench window;
  window.setObjectName("listeners");
  window.forms();
  window.endings();
  window.others();
  snapshot(window, "built");
}

static const Scene listenerScene("listeners", listeners);
