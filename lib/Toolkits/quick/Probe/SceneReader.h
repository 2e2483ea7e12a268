#pragma once

#include "Toolkits/qt/Probe/Extension.h"
#include "Toolkits/quick/Probe/Scene.h"

#include <QAnimationDriver>
#include <QPointer>

#include <map>
#include <unordered_set>

namespace guimut::probe {

class SceneReader final : public Extension {
public:
  SceneReader() { ofProcess = this; }

  // SceneSteps.cpp
  QObject *targetOf(QObject *receiver, const QEvent *event) override;
  bool watches(const QObject *receiver, const QEvent *event) override;
  bool watch(QObject *receiver, QEvent *event, const std::function<bool()> &deliver,
             Recorder &recorder) override;
  void noteSignal(QObject *sender, int signal) override;
  bool hasWindows() override { return !allScenes().empty(); }

  // SceneReader.cpp
  void findPasswords(std::vector<PlainEditor> &plainEditors) override;
  void readWindows(Snapshot &snapshot, Siblings &windows) override;
  bool hostsScene(const QWidget *widget) override;
  void readScene(Snapshot &snapshot, Siblings &children, const QWidget *host) override;

  // ScenePixels.cpp
  void readPixels(Snapshot &snapshot, ReadLevel level) override;
  bool canPaint(const QWidget *host) override;
  void coverSecrets(const Snapshot &snapshot, const QWidget *host, Canvas canvas,
                    QPoint origin) override;
  void hashScene(Snapshot &snapshot, const QWidget *host, Canvas canvas, QPoint origin) override;

  // SceneDriver.cpp
  InputDriver &extend(InputDriver &ofWidgets) override;

private:
  static QQuickWindow *sceneIn(const QWidget *host);
  void noteIfSecret(QObject *editor);
  bool isAnimated(const SceneNode &node) const;
  void readBelow(Snapshot &snapshot, Siblings &children, const SceneTree &tree, size_t above) const;
  void readNode(Snapshot &snapshot, Siblings &siblings, const SceneTree &tree, size_t index,
                const QQuickItem *parent) const;

  /// Of the reading that is being made.
  std::vector<std::pair<QQuickWindow *, std::vector<SceneTree>>> scenes;

  /// What has sent a signal since the last tick of the animations began. They may be dead.
  std::unordered_set<const QObject *> changedByTick;
  QPointer<QAnimationDriver> animationDriver;
  bool isTicking = false;

  /// The window whose frame has just been drawn, and those whose pixels the last snapshot lacks.
  const QObject *justDrawn = nullptr;
  std::unordered_set<const QObject *> awaited, everDrawn;
};

} // namespace guimut::probe
