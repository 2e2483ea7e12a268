// Finds the password fields of a Qt program.
#include "Probe/Core/PasswordFields.h"
#include "Toolkits/qt/Probe/Extension.h"
#include "Toolkits/qt/Probe/WidgetReader.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace guimut::probe {

static bool isSensitive(const QWidget *editor) {
  return PasswordFields::ofProcess().contains(editor) ||
         editor->inputMethodHints() & (Qt::ImhHiddenText | Qt::ImhSensitiveData);
}

static bool hasPasswordName(const QWidget *widget) {
#if QT_CONFIG(accessibility)
  if (namesPassword(utf8(widget->accessibleName())))
    return true;
#endif
  return namesPassword(utf8(widget->objectName()));
}

static bool isPasswordEdit(const QLineEdit *edit) {
  const auto *box = qobject_cast<QComboBox *>(edit->parentWidget());
  return edit->echoMode() != QLineEdit::Normal || isSensitive(edit) || hasPasswordName(edit) ||
         namesPassword(utf8(edit->placeholderText())) ||
         (edit->metaObject() != &QLineEdit::staticMetaObject &&
          namesPassword(edit->metaObject()->className())) ||
         (box && hasPasswordName(box));
}

void noteIfPassword(const QLineEdit *edit) {
  if (isPasswordEdit(edit))
    PasswordFields::ofProcess().note(edit, utf8(edit->text()));
}

bool isPasswordField(const QWidget *widget) {
  const auto *box = qobject_cast<const QComboBox *>(widget);
  return PasswordFields::ofProcess().contains(box ? box->lineEdit() : widget);
}

/// The choices of such a box are passwords too.
static void noteChoices(const QComboBox *box) {
  if (box && !showsOwnModel(box))
    for (int index = 0; index < std::min(box->count(), ItemText::mostRows); ++index)
      PasswordFields::ofProcess().noteText(utf8(box->itemText(index)));
}

void QtWidgetReader::findPasswords() {
  PasswordFields &fields = PasswordFields::ofProcess();
  std::vector<QWidget *> edits;
  std::unordered_set<const QWidget *> labelled;
  for (QWidget *widget : QApplication::allWidgets()) {
    if (!widgetInfo.contains(widget) || qt_qwidget_data(widget)->in_destructor)
      continue;
    if (qobject_cast<QLineEdit *>(widget)) {
      edits.push_back(widget);
    } else if (const auto *label = qobject_cast<QLabel *>(widget)) {
      if (label->buddy() && namesPassword(utf8(label->text())))
        labelled.insert(label->buddy());
    } else if (const auto *rich = qobject_cast<QTextEdit *>(widget); rich && isSensitive(rich)) {
      fields.note(widget, utf8(rich->toPlainText()));
    } else if (const auto *plain = qobject_cast<QPlainTextEdit *>(widget);
               plain && isSensitive(plain)) {
      fields.note(widget, utf8(plain->toPlainText()));
    }
  }

  std::vector<PlainEditor> plainEditors;
  for (const QWidget *widget : edits) {
    const auto *edit = static_cast<const QLineEdit *>(widget);
    QWidget *parent = edit->parentWidget();
    const bool isShown = edit->isVisibleTo(edit->window());
    if (labelled.contains(edit) || isPasswordEdit(edit)) {
      fields.noteForReading(edit, utf8(edit->text()), parent, isShown);
      noteChoices(qobject_cast<QComboBox *>(parent));
    } else if (!qobject_cast<QAbstractSpinBox *>(parent)) {
      plainEditors.push_back({edit, parent, isShown, utf8(edit->text())});
    }
  }
  if (Extension::ofProcess)
    Extension::ofProcess->findPasswords(plainEditors);
  fields.findReplacements(plainEditors);
}

} // namespace guimut::probe
