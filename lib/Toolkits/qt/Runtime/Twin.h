// A second widget or item of the same class, with the same or nearly the same name and text.
#ifndef GUIMUT_RUNTIME_QT_TWIN_H
#define GUIMUT_RUNTIME_QT_TWIN_H

#include "../../../Runtime/TwinConstruction.h"
#include "AddingItemEffect.h"
#include "AddingWidgetEffect.h"
#include "BuiltInClasses.h"
#include "PasswordGuard.h"

#include <QtCore/qmetaobject.h>

namespace guimut {
namespace qt {

/// Gives a twin its name and text, again whenever the original's change.
class NameAndTextCopier {
public:
  explicit NameAndTextCopier(Likeness how) : similar(how == Likeness::Similar) {}

  void copy(const QObject *original, QObject *twin, bool withText = true) {
    const QString name = original->objectName();
    twin->setObjectName(!similar         ? name
                        : name.isEmpty() ? QString::fromLatin1("similar")
                                         : QString(name).append(QLatin1Char('2')));
    const QString text = withText ? textOf(original) : QString();
    if (!textPropertyOf(twin) || (copied && text == lastText))
      return;
    copied = true;
    lastText = text;
    const QString wanted = similar ? QString(text).append(QLatin1Char('.')) : text;
    if (textOf(twin) != wanted)
      twin->setProperty(textPropertyOf(twin), wanted);
  }

  void forget() { copied = false; }

private:
  bool similar;
  bool copied = false;
  QString lastText;
};

/// Compares vtables: a subclass need not have Q_OBJECT, nor the program RTTI.
inline bool haveSameClass(const QObject *one, const QObject *other) {
  return memcmp(static_cast<const void *>(one), static_cast<const void *>(other), sizeof(void *)) ==
         0;
}

/// Leaves out what the project's own classes declare, since their setters may do anything.
/// The contents are what a user can enter.
inline void copyState(const QWidget *original, QWidget *twin, bool withContents) {
  const QComboBox *box = qobject_cast<const QComboBox *>(original);
  QComboBox *twinBox = qobject_cast<QComboBox *>(twin);
  if (box && withContents && twinBox->count() == 0)
    for (int row = 0; row < box->count(); ++row)
      twinBox->addItem(box->itemIcon(row), box->itemText(row));
  if (QAbstractButton *button = qobject_cast<QAbstractButton *>(twin))
    button->setAutoExclusive(false);

  const QMetaObject *type = nearestBuiltInClass(original->metaObject()).type;
  for (int index = QWidget::staticMetaObject.propertyCount(); index < type->propertyCount();
       ++index) {
    const QMetaProperty property = type->property(index);
    // These would take something away from the original.
    bool skipped = !property.isWritable() || !property.isStored() || !property.isDesignable();
    for (const char *name : {"autoExclusive", "default", "floating", "markdown", "shortcut"})
      skipped = skipped || strcmp(property.name(), name) == 0;
    // PasswordGuard sets the echo mode, and never takes a mask off.
    skipped =
        skipped || strcmp(property.name(), "echoMode") == 0 || (property.isUser() && !withContents);
    if (!skipped && property.read(twin) != property.read(original))
      property.write(twin, property.read(original));
  }

  if (original->testAttribute(Qt::WA_SetFont))
    twin->setFont(original->font());
  if (original->testAttribute(Qt::WA_SetPalette))
    twin->setPalette(original->palette());
  twin->setAutoFillBackground(original->autoFillBackground());
  twin->setDisabled(original->testAttribute(Qt::WA_ForceDisabled));
  twin->setSizePolicy(original->sizePolicy());
  twin->setStyleSheet(original->styleSheet());
  twin->setToolTip(original->toolTip());
  twin->setWindowTitle(original->windowTitle());
}

class TwinWidget : public AddingWidgetEffect {
public:
  TwinWidget(const Mutation &given, QWidget *object, const Target &target, Likeness likeness)
      : AddingWidgetEffect(given, object), recipe{target.constructible, target.construct},
        nameAndText(likeness), passwordGuard(object) {
    connect(widget, &QObject::objectNameChanged, this, [this] {
      if (extra)
        runStep([this] { copyFromOriginal(); });
    });
  }

private:
  QWidget *makeExtra(QWidget *parent) override {
    for (const BuiltInClass &way : {recipe, nearestBuiltInClass(widget->metaObject())}) {
      if (refusal || way.type != widget->metaObject() || !way.construct)
        continue;
      QObject *twin = nullptr;
      refusal = TwinConstruction::run([&] { twin = way.construct(parent); });
      if (twin && haveSameClass(twin, widget))
        return static_cast<QWidget *>(twin);
      delete twin;
    }
    if (!refusal)
      refusal = "its class has no constructor that can be repeated";

    return nullptr;
  }

  void copyFromOriginal() override {
    const bool withContents = passwordGuard.allowsCopy(wouldBeSeen());
    // Programs go on setting a widget up after they have placed it.
    const int stage = widget->isVisible() ? 2 : 1;
    if (stage > copiedAtStage) {
      copiedAtStage = stage;
      copyState(widget, extra, withContents);
      nameAndText.forget();
    }
    passwordGuard.maskAlike(extra);
    nameAndText.copy(widget, extra, withContents);
  }

  BuiltInClass recipe;
  NameAndTextCopier nameAndText;
  PasswordGuard passwordGuard;
  int copiedAtStage = 0;
};

class TwinItem : public AddingItemEffect {
public:
  TwinItem(const Mutation &given, QAction *object, QWidget *place, Likeness likeness)
      : AddingItemEffect(given, object, place), nameAndText(likeness) {
    connect(itemOf(action), &QObject::objectNameChanged, this, [this] {
      if (item)
        runStep([this] { copyFromOriginal(); });
    });
  }

private:
  QObject *make() override {
    if (itemOf(action) != action)
      return new QMenu(container);
    return new QAction(action->parent() ? action->parent() : container.data());
  }

  void copyFromOriginal() override {
    nameAndText.copy(itemOf(action), item);
    QAction *twin = actionOf(item);
    if (twin->icon().cacheKey() != action->icon().cacheKey())
      twin->setIcon(action->icon());
    twin->setCheckable(action->isCheckable());
    twin->setChecked(action->isChecked());
    twin->setEnabled(action->isEnabled());
    twin->setSeparator(action->isSeparator());
  }

  NameAndTextCopier nameAndText;
};

inline void addTwin(const Mutation &mutation, const Target &target, Likeness likeness) {
  if (!TwinConstruction::isUnderWay() && !startItemEffect<TwinItem>(mutation, target, likeness))
    startWidgetEffect<TwinWidget>(mutation, target.object, target, likeness);
}

} // namespace qt
} // namespace guimut

#endif
