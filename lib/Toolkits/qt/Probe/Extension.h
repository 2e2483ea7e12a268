// What the probe of Qt Quick adds to that of Qt Widgets, with which it is compiled into one
// library. A program may have both kinds of windows, and scenes inside widgets, and gets one trace.
// The entries that the extension adds to a snapshot are marked `isForeign`, and only it reads them.
#pragma once

#include "Probe/Core/InputDriver.h"
#include "Probe/Core/PasswordFields.h"
#include "Probe/Core/Pixels.h"
#include "Probe/Core/Recorder.h"

#include <QtGlobal>

QT_BEGIN_NAMESPACE
class QEvent;
class QObject;
class QPoint;
class QWidget;
QT_END_NAMESPACE

namespace guimut::probe {

class Extension {
public:
  virtual ~Extension() = default;

  /// Null in the probe of Qt Widgets alone.
  static inline Extension *ofProcess = nullptr;

  /// The object that an input event is for, if its receiver is one of the extension's windows.
  virtual QObject *targetOf(QObject *receiver, const QEvent *event) = 0;
  /// Any other event that it wants to see. `deliver` hands it to the program.
  virtual bool watches(const QObject *receiver, const QEvent *event) = 0;
  virtual bool watch(QObject *receiver, QEvent *event, const std::function<bool()> &deliver,
                     Recorder &recorder) = 0;
  virtual void noteSignal(QObject *sender, int signal) = 0;
  virtual bool hasWindows() = 0;

  /// Begins a reading. Notes the password fields, and adds the other editors of one line.
  virtual void findPasswords(std::vector<PlainEditor> &plainEditors) = 0;
  virtual void readWindows(Snapshot &snapshot, Siblings &windows) = 0;
  /// Whether the widget shows a scene, whose items `readScene` adds below it.
  virtual bool hostsScene(const QWidget *widget) = 0;
  virtual void readScene(Snapshot &snapshot, Siblings &children, const QWidget *host) = 0;

  /// Of its own windows.
  virtual void readPixels(Snapshot &snapshot, ReadLevel level) = 0;
  /// Whether a host's painting only copies an image of its scene, and that is up to date.
  virtual bool canPaint(const QWidget *host) = 0;
  /// The host has been painted into the canvas at that place. These come before any other hash.
  virtual void coverSecrets(const Snapshot &snapshot, const QWidget *host, Canvas canvas,
                            QPoint origin) = 0;
  virtual void hashScene(Snapshot &snapshot, const QWidget *host, Canvas canvas, QPoint origin) = 0;

  /// Gives a driver for both kinds of windows.
  virtual InputDriver &extend(InputDriver &ofWidgets) = 0;
};

} // namespace guimut::probe
