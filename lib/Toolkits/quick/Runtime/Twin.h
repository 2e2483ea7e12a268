// Adds a second object from the original's own source, as a pasted block would.
#pragma once

#include "Building.h"
#include "ObjectEffect.h"

namespace guimut::quick {

class Twin : public ObjectEffect {
public:
  Twin(const Mutation &given, const Target &target, Likeness how)
      : ObjectEffect(given, target), code(target.imports + '\n' + target.code), likeness(how) {}
  ~Twin() override {
    if (twin)
      twin->deleteLater();
  }

  /// A twin may hold the very site again.
  static inline bool isMaking = false;

private:
  CheckResult enforce(Moment moment) override {
    auto *item = qobject_cast<QQuickItem *>(subject);
    if (!hasTried) {
      entry = entryOf(subject);
      if (item && !entry.container && !item->parentItem())
        return CheckResult::waits();
      hasTried = true;
      refusal = make(item);
    }
    if (refusal)
      return CheckResult::refused(refusal);
    auto *twinItem = qobject_cast<QQuickItem *>(twin);
    if (item && twinItem && !entry.container)
      follow(item, twinItem, moment);
    return twin ? CheckResult::holds() : CheckResult::waits();
  }

  const char *make(QQuickItem *item) {
    const QList<QQmlListReference> lists =
        item ? QList<QQmlListReference>() : listsHolding(subject);
    if (!item && !entry.container && lists.isEmpty())
      return "it is in no menu or list";
    isMaking = true;
    twin = makeBeside(subject, code, [&](QObject *made) {
      if (auto *madeItem = qobject_cast<QQuickItem *>(made); madeItem && item && !entry.container)
        madeItem->setParentItem(item->parentItem());
    });
    isMaking = false;
    if (!twin)
      return "a copy of its source does not compile by itself";
    markAsMutated(twin, mutation);
    if (likeness == Likeness::Similar)
      makeSimilar();
    if (entry.container)
      addToContainer(entry, twin);
    else if (!item)
      lists.front().append(twin);
    else if (isLine(item->parentItem()))
      static_cast<QQuickItem *>(twin.data())->stackAfter(item);
    return nullptr;
  }

  void makeSimilar() {
    if (!twin->objectName().isEmpty())
      twin->setObjectName(twin->objectName() + '2');
    for (const char *name : {"text", "title"})
      if (const QString text = twin->property(name).toString(); !text.isEmpty())
        QQmlProperty::write(twin, name, text + '.');
  }

  /// With the same anchors or position, it lies right on the original.
  void follow(QQuickItem *item, QQuickItem *twinItem, Moment moment) {
    if (twinItem->parentItem() != item->parentItem())
      twinItem->setParentItem(item->parentItem());
    if (moment != Moment::Settled || !takesRoom(twinItem) || mover.hasMoved() ||
        !overlap(sceneRect(item), sceneRect(twinItem)))
      return;
    const QRectF rect = sceneRect(twinItem);
    const QPointF aside = rect.topLeft() + QPointF(rect.width(), rect.height()) / 4;
    mover.moveBy(twinItem,
                 findFreeSpot(item, rect.size(), twinItem).value_or(aside) - rect.topLeft(), this);
  }

  bool isExercised(Moment) const override { return wouldBeSeen(); }

  const QString code;
  const Likeness likeness;
  Entry entry;
  QPointer<QObject> twin;
  Mover mover;
  bool hasTried = false;
  const char *refusal = nullptr;
};

inline void addTwin(const Mutation &mutation, const Target &target, Likeness likeness) {
  if (!Twin::isMaking)
    ObjectEffect::start<Twin>(mutation, target, likeness);
}

} // namespace guimut::quick
