// Keeps a password out of the widgets that effects add.
#ifndef GUIMUT_RUNTIME_QT_PASSWORD_GUARD_H
#define GUIMUT_RUNTIME_QT_PASSWORD_GUARD_H

#include "Namespace.h"

#include <QtCore/qpointer.h>
#include <QtWidgets/qlineedit.h>

namespace guimut {
namespace qt {

/// Watches the line edits that hold a widget's text. One that was ever masked has a secret, even
/// while a toggle shows it.
class PasswordGuard : public QObject {
public:
  explicit PasswordGuard(QWidget *original) : widget(original) { watch(widget, editors); }

  /// A program may fill a field before it masks it, so its text must be on screen in clear.
  bool allowsCopy(bool wouldBeSeen) {
    watch(widget, editors);
    isSecret = isSecret || isSensitive(widget);
    return !isSecret && (wouldBeSeen || editors.isEmpty());
  }

  /// From now on the twin is masked whenever the original is, since a test may type into it.
  void maskAlike(QWidget *twin) { watch(twin, twinEditors); }

  bool eventFilter(QObject *, QEvent *) override {
    follow();
    return false;
  }

private:
  typedef QList<QPointer<QWidget>> Editors;

  static bool isSensitive(const QWidget *editor) {
    return editor->inputMethodHints().testFlag(Qt::ImhHiddenText) ||
           editor->inputMethodHints().testFlag(Qt::ImhSensitiveData);
  }

  /// A spin box, a combo box or a field of the project's own gets its text from a child.
  static QList<QLineEdit *> editorsOf(QWidget *owner) {
    if (QLineEdit *itself = qobject_cast<QLineEdit *>(owner))
      return {itself};
    for (const char *name : {"text", "plainText", "currentText"})
      if (owner->metaObject()->indexOfProperty(name) >= 0)
        return owner->findChildren<QLineEdit *>();
    return {};
  }

  /// Nothing announces a new echo mode, so it is read at each event and each new text.
  void watch(QWidget *owner, Editors &known) {
    Editors now;
    for (QLineEdit *editor : editorsOf(owner)) {
      now.append(editor);
      if (known.contains(now.last()))
        continue;
      editor->installEventFilter(this);
      connect(editor, &QLineEdit::textChanged, this, [this] { follow(); });
    }
    known.swap(now);
    follow();
  }

  void follow() {
    for (int index = 0; index < editors.size(); ++index) {
      // An editor that is being deleted still gets events, as a mere widget.
      const QLineEdit *editor = qobject_cast<QLineEdit *>(editors.at(index).data());
      if (!editor)
        continue;
      const bool isMasked = editor->echoMode() != QLineEdit::Normal;
      isSecret = isSecret || isMasked || isSensitive(editor);
      QLineEdit *twin = qobject_cast<QLineEdit *>(twinEditors.value(index).data());
      if (twin && isMasked && twin->echoMode() != editor->echoMode())
        twin->setEchoMode(editor->echoMode());
    }
  }

  QWidget *widget;
  Editors editors, twinEditors;
  bool isSecret = false;
};

} // namespace qt
} // namespace guimut

#endif
