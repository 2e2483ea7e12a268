// A text field stands in the item's place, and a button in that of a text field. The original lives
// on outside the scene.
#pragma once

#include "../../lib/Toolkits/quick/Runtime/Building.h"
#include "../../lib/Toolkits/quick/Runtime/ObjectEffect.h"

namespace guimut::quick {

class ReplacedItem : public ObjectEffect {
public:
  using ObjectEffect::ObjectEffect;
  ~ReplacedItem() override {
    if (substitute)
      substitute->deleteLater();
  }

private:
  CheckResult enforce(Moment moment) override {
    auto *item = qobject_cast<QQuickItem *>(subject);
    if (!item)
      return CheckResult::refused("it is no item");
    if (!substitute) {
      if (moment != Moment::Settled || !takesRoom(item) || !item->parentItem())
        return CheckResult::waits();
      replace(item);
    }
    if (!substitute)
      return CheckResult::refused("its context is gone");
    item->setParentItem(nullptr);
    return CheckResult::holds();
  }

  void replace(QQuickItem *item) {
    const bool isField = isAny(item, {"QQuickTextInput", "QQuickTextEdit"});
    const QString code =
        QString("import QtQuick 2.15\n"
                "Rectangle { property alias text: substituteText.text; clip: true\n"
                "  color: '%1'; border.color: 'gray'\n"
                "  %2 { id: substituteText; anchors.fill: parent; anchors.margins: 2; %3 } }")
            .arg(isField ? "lightgray" : "white", isField ? "Text" : "TextInput",
                 isField ? "textFormat: Text.PlainText; MouseArea { anchors.fill: parent }" : "");
    substitute = qobject_cast<QQuickItem *>(makeBeside(item, code, [](QObject *) {}));
    if (!substitute)
      return;
    substitute->setObjectName(item->objectName());
    // What was typed into a field may be a password.
    substitute->setProperty("text",
                            item->property(isField ? "placeholderText" : "text").toString());
    substitute->setPosition(item->position());
    substitute->setImplicitWidth(item->width());
    substitute->setImplicitHeight(item->height());
    substitute->setZ(item->z());
    markAsMutated(substitute, mutation);
    if (const Entry entry = entryOf(item); entry.container) {
      QMetaObject::invokeMethod(entry.container, "takeItem", Q_ARG(int, entry.index));
      QMetaObject::invokeMethod(entry.container, "insertItem", Q_ARG(int, entry.index),
                                Q_ARG(QQuickItem *, substitute));
    } else {
      substitute->setParentItem(item->parentItem());
      substitute->stackAfter(item);
    }
    disown(item);
    findAndWatch(/*again=*/true);
  }

  QQuickItem *findPlace() const override {
    return substitute ? substitute.data() : placeOf(subject);
  }

  QPointer<QQuickItem> substitute;
};

inline void mwt(const Mutation &mutation, Target &target) {
  ObjectEffect::start<ReplacedItem>(mutation, target);
}

} // namespace guimut::quick
