// Typing into Qt's editors, and what each would take.
#include "Probe/Core/FieldValues.h"
#include "Protocol/RemoteControl.h"
#include "Protocol/Verbs.h"
#include "Toolkits/qt/Probe/Actions.h"
#include "Toolkits/qt/Probe/Gestures.h"
#include "Toolkits/qt/Probe/WidgetReader.h"

#include <QComboBox>
#include <QCompleter>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace guimut::probe {

static Action typingAction(QWidget *widget) {
  const auto type = [widget = GuardedWidget(widget)](const std::string &value) {
    scrollToAndFocus(widget, Qt::StrongFocus);
    pressKey(widget, Qt::Key_A, {}, Qt::ControlModifier);
    if (value.empty())
      pressKey(widget, Qt::Key_Backspace);
    for (const uint code : QString::fromStdString(value).toUcs4())
      pressKey(widget, code == '\n' ? uint{Qt::Key_Return} : uint{QChar::toUpper(code)},
               QString::fromStdU32String(std::u32string(1, code)));
  };
  return {verb::type, type, {sampleText}};
}

/// The text of the editor's buddy, or else of the label just before it.
static QString labelOf(QWidget *editor) {
  const QWidget *parent = editor->parentWidget();
  if (!parent)
    return {};
  if (qobject_cast<const QComboBox *>(parent))
    return labelOf(editor->parentWidget());
  const QLabel *before = nullptr, *previous = nullptr;
  for (const QObject *sibling : parent->children()) {
    const auto *label = qobject_cast<const QLabel *>(sibling);
    if (label && label->buddy() == editor)
      return label->text();
    if (sibling == editor)
      before = previous;
    if (sibling->isWidgetType())
      previous = label;
  }
  return before && !before->buddy() ? before->text() : QString();
}

static std::string firstCompletion(const QLineEdit *edit) {
  const QCompleter *completer = edit->completer();
  const QAbstractItemModel *model = completer ? completer->model() : nullptr;
  // The entries of a combo box are chosen, and those of the disk are this machine's.
  if (!model || qobject_cast<QComboBox *>(edit->parentWidget()) ||
      model->inherits("QFileSystemModel") || model->inherits("QDirModel"))
    return {};
  return utf8(
      model->index(0, completer->completionColumn()).data(completer->completionRole()).toString());
}

void describeLimits(std::string mask, int maximumLength, const QValidator *validator,
                    Field &field) {
  constexpr int noLimit = 32767;
  field.mask = std::move(mask);
  field.longest = maximumLength < noLimit ? maximumLength : 0;
  if (const auto *whole = qobject_cast<const QIntValidator *>(validator))
    field.range = {whole->bottom(), whole->top()};
  else if (const auto *real = qobject_cast<const QDoubleValidator *>(validator))
    field.range = {real->bottom(), real->top()};
  if (validator)
    field.validate = [validator](const std::string &text) {
      QString input = QString::fromStdString(text);
      int cursor = static_cast<int>(input.size());
      const QValidator::State state = validator->validate(input, cursor);
      return state == QValidator::Acceptable ? Field::Valid
             : state == QValidator::Invalid  ? Field::Invalid
                                             : Field::Unfinished;
    };
}

bool isEditor(const QWidget *widget) {
  return qobject_cast<const QLineEdit *>(widget) || qobject_cast<const QTextEdit *>(widget) ||
         qobject_cast<const QPlainTextEdit *>(widget);
}

void addEditorActions(QWidget *editor, bool explores, std::vector<Action> &actions) {
  if (qobject_cast<QAbstractSpinBox *>(editor->parentWidget()))
    return;
  const auto *line = qobject_cast<QLineEdit *>(editor);
  const auto *plain = qobject_cast<QPlainTextEdit *>(editor);
  const auto *rich = qobject_cast<QTextEdit *>(editor);
  const bool isReadOnly = line    ? line->isReadOnly()
                          : plain ? plain->isReadOnly()
                                  : rich->isReadOnly();
  const bool isEmpty = line ? line->text().isEmpty() || !line->hasAcceptableInput()
                            : (plain ? plain->document() : rich->document())->isEmpty();
  const Action selectAll = plainAction(verb::selectAll, [editor = GuardedWidget(editor)] {
    scrollToAndFocus(editor, Qt::StrongFocus);
    pressKey(editor, Qt::Key_A, {}, Qt::ControlModifier);
  });
  actions.push_back(line || isReadOnly || isEmpty ? notExplored(selectAll) : selectAll);
  if (isReadOnly)
    return;
  Action typing = typingAction(editor);
  if (explores) {
    const std::string label = utf8(labelOf(editor));
    const std::string placeholder = utf8(line    ? line->placeholderText()
                                         : plain ? plain->placeholderText()
                                                 : rich->placeholderText());
    Field field;
    // A password must be the same in both of its fields, whatever they are called.
    if (!isPasswordField(editor)) {
      field.name = utf8(editor->objectName()) + ' ' + label;
      field.placeholder = placeholder;
    }
    if (line) {
      field.completion = firstCompletion(line);
      describeLimits(utf8(line->inputMask()), line->maxLength(), line->validator(), field);
    }
    typing.values = valuesFor(field);
    typing.role = isEmpty ? remote::role::fill : remote::role::replace;
    typing.caption = label.empty() ? placeholder : label;
  }
  actions.push_back(std::move(typing));
  if (line)
    actions.push_back(keyAction(verb::enter, editor, Qt::Key_Return));
}

Action spinBoxAction(QAbstractSpinBox *box) {
  Action typing = notExplored(typingAction(box));
  std::vector<double> ends;
  if (const auto *whole = qobject_cast<QSpinBox *>(box); whole && whole->displayIntegerBase() == 10)
    ends = modestEnds(whole->minimum(), whole->maximum());
  else if (const auto *real = qobject_cast<QDoubleSpinBox *>(box))
    ends = modestEnds(real->minimum(), real->maximum());
  for (const double end : box->isReadOnly() ? std::vector<double>() : ends)
    typing.values.push_back(spellNumber(end));
  typing.role = remote::role::boundary;
  typing.caption = utf8(labelOf(box));
  return typing;
}

} // namespace guimut::probe
